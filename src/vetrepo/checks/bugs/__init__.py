"""Plain bugs, races, and what happens when something fails."""
