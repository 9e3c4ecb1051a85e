"""A real browser in a sandbox of its own, whose only network is the application's ports."""
