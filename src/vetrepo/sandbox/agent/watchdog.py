"""Measures the whole session against its limits on processes, memory and disk."""

import os
import stat
import sys
import time
from collections.abc import Mapping, Sequence

assert sys.platform == "linux"

from .processes import Process, proportional_bytes

_DISK_RESERVE_BYTES = 128 << 20  # never fill the user's disk, whatever the limit says
_MIN_SECONDS_BETWEEN_WALKS = 20
_SHARE_OF_ALL_MEMORY = 0.85


class Watchdog:
    def __init__(self, limits: Mapping[str, int], writable: Sequence[str]) -> None:
        self._limits = limits
        self._writable = writable
        # An engine's virtual machine may be small, and a command that the kernel kills would seem to have crashed.
        all_memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        self._memory_bytes = min(limits["memory_bytes"], _SHARE_OF_ALL_MEMORY * all_memory)
        self._free_at_start = self._free_at_walk = self._free_bytes()
        self._used_at_walk = 0
        self._next_walk = time.monotonic() + _MIN_SECONDS_BETWEEN_WALKS

    def breach(self, families: Mapping[int, Sequence[Process]]) -> tuple[str, int] | None:
        """The limit that is exceeded, and the keeper of the command to stop for it. The newest comes last."""
        tasks = {keeper: sum(member.threads for member in family[1:]) for keeper, family in families.items()}
        if sum(tasks.values()) > self._limits["processes"]:
            return "processes", max(tasks, key=tasks.__getitem__)
        # Resident size is cheap to read and never too low, so the exact figure is needed only near the limit.
        if sum(member.resident_bytes for family in families.values() for member in family) > self._memory_bytes:
            memory = {keeper: sum(map(proportional_bytes, family[1:])) for keeper, family in families.items()}
            if sum(memory.values()) > self._memory_bytes:
                return "memory", max(memory, key=memory.__getitem__)
        if families and self._disk_exceeded():
            return "disk", list(families)[-1]
        return None

    def _disk_exceeded(self) -> bool:
        """Free space is cheap to read but other programs move it too, so it only says when to walk our folders."""
        free, limit = self._free_bytes(), self._limits["disk_bytes"]
        if free < min(_DISK_RESERVE_BYTES, self._free_at_start // 2):
            return True
        started = time.monotonic()
        estimate = self._used_at_walk + self._free_at_walk - free
        if max(estimate, self._used_at_walk) <= limit and started < self._next_walk:
            return False
        used, complete = _usage(self._writable)
        self._used_at_walk, self._free_at_walk = used if complete else max(used, estimate), free
        self._next_walk = started + max(_MIN_SECONDS_BETWEEN_WALKS, 100 * (time.monotonic() - started))
        return self._used_at_walk > limit

    def _free_bytes(self) -> int:
        disk = os.statvfs(self._writable[0])
        return disk.f_bavail * disk.f_frsize


def _usage(roots: Sequence[str]) -> tuple[int, bool]:
    """The bytes below these folders, and whether every folder could be read."""
    total, complete, linked, folders = 0, True, set(), list(roots)
    while folders:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    try:
                        status = entry.stat(follow_symlinks=False)
                    except FileNotFoundError:
                        continue
                    if stat.S_ISDIR(status.st_mode):
                        folders.append(entry.path)
                    elif status.st_nlink > 1:
                        if status.st_ino in linked:
                            continue
                        linked.add(status.st_ino)
                    total += status.st_blocks * 512
        except FileNotFoundError:
            continue
        except OSError:
            complete = False
    return total, complete
