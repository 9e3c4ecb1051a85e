"""Find out what a codebase is worth."""
