"""Sessions in isolation, where a target's code may run. `docs/security.md` says what they guarantee."""

from vetrepo.sandbox.command import (
    CACHE,
    GIB,
    HOME,
    MIB,
    PROJECT,
    SCRATCH,
    Command,
    Limit,
    Limits,
    Registry,
    Request,
    Result,
    Toolchain,
)
from vetrepo.sandbox.opening import open_session
from vetrepo.sandbox.session import Service, Session

__all__ = [
    "CACHE",
    "GIB",
    "HOME",
    "MIB",
    "PROJECT",
    "SCRATCH",
    "Command",
    "Limit",
    "Limits",
    "Registry",
    "Request",
    "Result",
    "Service",
    "Session",
    "Toolchain",
    "open_session",
]
