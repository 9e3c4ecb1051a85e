"""Isolation in a Docker or Podman container. The engine may live in a virtual machine, so no host path is shared."""
