"""What the agent gives up before any target code runs, and what keeps that code away from it."""

import ctypes
import itertools
import os
import signal

_SET_DUMPABLE, _DROP_CAPABILITY, _SET_CHILD_SUBREAPER = 4, 24, 36
_CAPABILITY_VERSION = 0x20080522
_libc = ctypes.CDLL(None, use_errno=True)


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


def adopt_orphans() -> None:
    _prctl(_SET_CHILD_SUBREAPER, 1)


def _prctl(option: int, value: int) -> bool:
    return bool(_libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))) == 0)
