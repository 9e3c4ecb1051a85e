"""Reading what a project says of itself: its README, notes and changelog."""
