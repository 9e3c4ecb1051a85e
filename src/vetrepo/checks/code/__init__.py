"""What measuring and linting the product code shows."""
