"""Whether it installs, builds and starts."""
