"""What should stop a deal until it is explained, and its milder kin."""
