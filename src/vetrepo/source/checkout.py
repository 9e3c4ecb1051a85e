"""Undo, for the sandbox's copy, what a checkout on Windows does to a project.

There git writes CRLF for LF and a small text file for a symlink, and no file is executable. On Linux such a copy
fails in ways that are not the project's fault. The user's own files stay as they are.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from vetrepo.errors import UnavailableError
from vetrepo.source import limits
from vetrepo.source.snapshot import Snapshot, Tracking

_LINK, _EXECUTABLE = "120000", "100755"


@dataclass(frozen=True)
class RestoredFile:
    path: str
    data: bytes
    executable: bool


@dataclass(frozen=True)
class RestoredLink:
    path: str
    destination: str


def restorations(snapshot: Snapshot) -> Iterator[RestoredFile | RestoredLink]:
    """Links come last, so that nothing is written through one."""
    if snapshot.tracking:
        with suppress(UnavailableError):  # a damaged repository cannot say what was committed
            yield from _as_committed(snapshot, snapshot.tracking)
    else:
        yield from _runnable_scripts(snapshot)


def _as_committed(snapshot: Snapshot, tracking: Tracking) -> Iterator[RestoredFile | RestoredLink]:
    links = {}
    for entry in filter(None, os.fsdecode(tracking.repository.staged(tracking.folder)).split("\0")):
        staged, endings, path = entry.split("\t", 2)
        (mode, blob, _), path = staged.split(), path.removeprefix(f"{tracking.folder}/")
        if not snapshot.has(path):
            continue
        if mode == _LINK:
            links[path] = blob
            continue
        converted = endings.split()[:2] == ["i/lf", "w/crlf"] and "eol=crlf" not in endings
        executable = mode == _EXECUTABLE
        if (converted or (executable and not _is_executable(snapshot, path))) and (data := _whole(snapshot, path)):
            yield RestoredFile(path, data.replace(b"\r\n", b"\n") if converted else data, executable)
    destinations = tracking.repository.contents(links.values())
    yield from (RestoredLink(path, os.fsdecode(destinations[id])) for path, id in links.items() if id in destinations)


def _runnable_scripts(snapshot: Snapshot) -> Iterator[RestoredFile]:
    """With no repository to ask, a file that names its interpreter is taken to be meant to run."""
    for file in snapshot.files:
        if (opening := snapshot.read_bytes(file.path, 200)).startswith(b"#!/"):
            converted = opening.partition(b"\n")[0].endswith(b"\r")
            if (converted or not _is_executable(snapshot, file.path)) and (data := _whole(snapshot, file.path)):
                yield RestoredFile(file.path, data.replace(b"\r\n", b"\n") if converted else data, executable=True)


def _is_executable(snapshot: Snapshot, path: str) -> bool:
    with suppress(OSError):
        return bool(snapshot.place(path).lstat().st_mode & 0o111)
    return False


def _whole(snapshot: Snapshot, path: str) -> bytes:
    """Nothing for a file that is too large to hold."""
    data = snapshot.read_bytes(path, limits.TEXT_BYTES + 1)
    return data if len(data) <= limits.TEXT_BYTES else b""
