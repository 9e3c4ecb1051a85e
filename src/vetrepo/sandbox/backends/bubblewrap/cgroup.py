"""Limits that the kernel holds, where the user has been delegated a version 2 cgroup, as on a systemd desktop.

They catch what grows too fast for the watchdog.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from vetrepo.sandbox.command import Limits

assert sys.platform == "linux"


@contextmanager
def backstop(limits: Limits) -> Iterator[Callable[[int], None]]:
    """Gives a function that moves the children of a process into a new cgroup, or does nothing if none can be made."""
    group = None
    with suppress(OSError):
        if parent := delegated(Path("/sys/fs/cgroup"), Path("/proc/self/cgroup").read_text(), os.geteuid()):
            group = Path(tempfile.mkdtemp(prefix="vetrepo-", dir=parent))
            (group / "memory.max").write_text(str(limits.kernel_memory_bytes))
            (group / "pids.max").write_text(str(limits.kernel_processes))
    try:
        yield partial(_move_children, group)
    finally:
        if group:
            with suppress(OSError):
                group.rmdir()


def delegated(mount: Path, membership: str, uid: int) -> Path | None:
    """The parent of our own cgroup, if it is ours to divide. Root owns them all, which is no sign of delegation."""
    own = next((line[3:] for line in membership.splitlines() if line.startswith("0::/")), "/")
    parent = (mount / own.lstrip("/")).parent
    if uid == 0 or own == "/" or parent.stat().st_uid != uid:
        return None
    return parent if {"memory", "pids"} <= set((parent / "cgroup.subtree_control").read_text().split()) else None


def _move_children(group: Path | None, pid: int) -> None:
    if group:
        with suppress(OSError):
            for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
                (group / "cgroup.procs").write_text(child)
