"""What the agent gives up before any target code runs, and what keeps that code away from it."""

import ctypes
import itertools
import os
import signal
import sys

assert sys.platform == "linux"

from . import seccomp

_SET_DUMPABLE, _SET_SECCOMP, _DROP_CAPABILITY, _SET_CHILD_SUBREAPER, _SET_NO_NEW_PRIVILEGES = 4, 22, 24, 36, 38
_FILTER_MODE, _INSTRUCTION_BYTES = 2, 8
_CAPABILITY_VERSION = 0x20080522
_libc = ctypes.CDLL(None, use_errno=True)


class _Filter(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def become(uid: int, gid: int) -> None:
    """Leave root for good. Anyone else has nothing to give up."""
    if os.getuid() != 0:
        return
    for capability in itertools.count():
        if not _prctl(_DROP_CAPABILITY, capability):
            break
    os.setgroups([])
    os.setresgid(gid, gid, gid)
    os.setresuid(uid, uid, uid)
    # Changing user leaves the inheritable set as it was.
    _libc.capset((ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)())


def shield() -> None:
    """Commands share our user id, yet must not signal or trace us, nor open our descriptors.

    The kernel drops every signal that process 1 has no handler for, SIGKILL and SIGSTOP included.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if os.getpid() != 1 or os.getuid() == 0 or not _prctl(_SET_DUMPABLE, 0):
        raise SystemExit("the agent is not an unprivileged process 1")


def filter_system_calls() -> None:
    """For us, and for all that we start."""
    program = seccomp.program()
    rules = _Filter(len(program) // _INSTRUCTION_BYTES, program)
    if not (_prctl(_SET_NO_NEW_PRIVILEGES, 1) and _prctl(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(rules))):
        raise SystemExit("the kernel did not take the system call filter")


def adopt_orphans() -> None:
    _prctl(_SET_CHILD_SUBREAPER, 1)


def _prctl(option: int, value: int, more: int = 0) -> bool:
    return bool(_libc.prctl(option, *map(ctypes.c_ulong, (value, more, 0, 0))) == 0)
