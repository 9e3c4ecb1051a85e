"""The web app: a thin front end, for one user on their own machine. Its pages work without script."""
