"""What vetrepo keeps on disk between runs."""
