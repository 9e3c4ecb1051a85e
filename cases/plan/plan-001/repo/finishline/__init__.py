"""Live race results."""
