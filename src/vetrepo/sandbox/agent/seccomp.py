"""System calls that reach past namespaces, or that open much of the kernel to attack. No build or test needs them."""

import errno
import os
import socket
import struct
import sys
from collections.abc import Iterator

assert sys.platform == "linux"

# The audit code of each architecture, and its column in the table below.
_ARCHITECTURES = {"x86_64": (0xC000003E, 0), "aarch64": (0xC00000B7, 1)}
_NUMBERS = {
    "add_key": (248, 217),
    "bpf": (321, 280),
    "clone": (56, 220),
    "clone3": (435, 435),
    "io_uring_setup": (425, 425),
    "keyctl": (250, 219),
    "perf_event_open": (298, 241),
    "prlimit64": (302, 261),
    "request_key": (249, 218),
    "socket": (41, 198),
    "syslog": (103, 116),
    "unshare": (272, 97),
    "userfaultfd": (323, 282),
}

_LOAD, _EQUALS, _AT_LEAST, _HAS_BITS, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_CALL, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16  # offsets in `struct seccomp_data`
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000
_X32_CALLS, _NEW_USER_NAMESPACE = 0x40000000, 0x10000000

# These seem not to exist, so that libraries fall back. A filter cannot read the flags of clone3.
_ABSENT = (
    *("add_key", "keyctl", "request_key"),  # the user's keyrings
    *("bpf", "clone3", "io_uring_setup", "perf_event_open", "syslog", "userfaultfd"),
)
_DENIED_BY_FIRST_ARGUMENT = (
    ("clone", _HAS_BITS, _NEW_USER_NAMESPACE),
    ("unshare", _HAS_BITS, _NEW_USER_NAMESPACE),
    ("socket", _EQUALS, socket.AF_VSOCK),  # leads to the hypervisor from any network namespace
    ("prlimit64", _EQUALS, 1),  # would starve the agent
)


def program() -> bytes:
    """The filter, as the kernel reads it."""
    if (machine := os.uname().machine) not in _ARCHITECTURES:
        raise SystemExit(f"the sandbox supports {' and '.join(_ARCHITECTURES)}, not {machine}")
    return b"".join(_instructions(*_ARCHITECTURES[machine]))


def _instructions(architecture: int, column: int) -> Iterator[bytes]:
    absent, denied = _step(_RETURN, _FAIL | errno.ENOSYS), _step(_RETURN, _FAIL | errno.EPERM)
    yield from (_step(_LOAD, _ARCHITECTURE), _step(_EQUALS, architecture, skip_if_so=1), absent)
    yield from (_step(_LOAD, _CALL), _step(_AT_LEAST, _X32_CALLS, skip_if_not=1), absent)
    for call in _ABSENT:
        yield from (_step(_EQUALS, _NUMBERS[call][column], skip_if_not=1), absent)
    for call, test, value in _DENIED_BY_FIRST_ARGUMENT:
        yield _step(_EQUALS, _NUMBERS[call][column], skip_if_not=4)
        yield from (_step(_LOAD, _FIRST_ARGUMENT), _step(test, value, skip_if_not=1), denied, _step(_RETURN, _ALLOW))
    yield _step(_RETURN, _ALLOW)


def _step(operation: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", operation, skip_if_so, skip_if_not, value)
