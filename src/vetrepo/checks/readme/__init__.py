"""What the README says and the code does not bear out."""
