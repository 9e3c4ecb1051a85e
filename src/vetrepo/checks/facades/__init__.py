"""What looks finished, and does nothing."""
