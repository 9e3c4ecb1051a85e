"""What stops working as data and traffic grow."""
