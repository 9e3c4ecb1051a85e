"""Who can reach the data, and whether the repository can rebuild its database."""
