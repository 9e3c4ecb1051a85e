"""The sandbox's processes, as /proc shows them."""

import os
import signal
import sys
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

assert sys.platform == "linux"

_PAGE_BYTES = os.sysconf("SC_PAGE_SIZE")
_SWEEP_SECONDS = 3


class Process(NamedTuple):
    pid: int
    parent: int
    threads: int
    resident_bytes: int


def families() -> dict[int, list[Process]]:
    """Each child of the agent, with itself first and then everything below it."""
    children: dict[int, list[Process]] = {}
    for entry in Path("/proc").iterdir():
        if entry.name.isdigit():
            with suppress(OSError, IndexError):
                fields = (entry / "stat").read_bytes().rpartition(b")")[2].split()
                process = Process(int(entry.name), int(fields[1]), int(fields[17]), int(fields[21]) * _PAGE_BYTES)
                children.setdefault(process.parent, []).append(process)
    found = {child.pid: [child] for child in children.get(1, [])}
    for family in found.values():
        for member in family:
            family.extend(children.pop(member.pid, []))
    return found


def send(number: int, pids: Iterable[int]) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def kill_all_but(keepers: Collection[int]) -> None:
    """End every process that is not below one of these keepers."""
    deadline = time.monotonic() + _SWEEP_SECONDS
    while strays := {head: family for head, family in families().items() if head not in keepers}:
        overdue = time.monotonic() > deadline
        # Signalling -1 is atomic, so it also catches what forks faster than /proc can be read.
        everyone = overdue or not keepers
        send(signal.SIGKILL, [-1] if everyone else [member.pid for family in strays.values() for member in family])
        if overdue:
            return
        time.sleep(0.001)
        for head in strays:
            with suppress(ChildProcessError):
                os.waitpid(head, os.WNOHANG)


def proportional_bytes(process: Process) -> int:
    """Memory with shared pages split between their users, so that forked workers are not counted many times."""
    try:
        return int(Path(f"/proc/{process.pid}/smaps_rollup").read_bytes().split(b"\nPss:")[1].split()[0]) * 1024
    except PermissionError:
        return process.resident_bytes
    except (OSError, IndexError):
        return 0


def family_using(port: int, remote_port: int) -> int | None:
    """The head of the family that holds the loopback connection between these ports."""
    sockets = set()
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for row in map(str.split, Path("/proc/net", table).read_text().splitlines()[1:]):
                if row[1].endswith(f":{port:04X}") and row[2].endswith(f":{remote_port:04X}"):
                    sockets.add(f"socket:[{row[9]}]")
    for head, family in families().items():
        if any(sockets & _descriptors(member.pid) for member in family):
            return head
    return None


def _descriptors(pid: int) -> set[str]:
    found = set()
    with suppress(OSError):
        for entry in Path(f"/proc/{pid}/fd").iterdir():
            with suppress(OSError):
                found.add(str(entry.readlink()))
    return found
