"""Faults that only using the application shows."""
