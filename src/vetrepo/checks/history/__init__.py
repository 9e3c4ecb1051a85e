"""How the project has been looked after. No check is about a person."""
