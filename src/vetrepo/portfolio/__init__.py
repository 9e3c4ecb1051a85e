"""Many repositories: `batch` ranks a list of them, and `compare` sets a few side by side."""
