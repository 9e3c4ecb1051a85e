"""Who can reach whose data."""
