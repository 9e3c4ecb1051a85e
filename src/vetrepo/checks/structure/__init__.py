"""Modules that have grown into each other."""
