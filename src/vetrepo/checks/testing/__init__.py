"""Whether the tests are real, and whether they pass."""
