"""Isolation with Linux namespaces, set up by bubblewrap."""
