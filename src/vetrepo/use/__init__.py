"""Uses the application that a trial started, as a person would: only that copy, and only with ordinary requests."""
