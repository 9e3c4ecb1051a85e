"""Host files and bytes as the pieces in which they travel to the agent."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from vetrepo.sandbox.agent.frames import Header
from vetrepo.sandbox.command import MIB

Piece = tuple[Header, bytes]


def pieces_of_bytes(path: str, data: bytes, executable: bool) -> Iterator[Piece]:
    yield _whole(path) | {"mode": _mode(executable)}, data


def pieces_of_file(path: str, source: Path) -> Iterator[Piece]:
    """Nothing for a device, a socket or a pipe."""
    status = source.lstat()
    if stat.S_ISLNK(status.st_mode):
        yield _whole(path) | {"link": os.readlink(source).replace(os.sep, "/")}, b""  # noqa: PTH115 - a Path tidies it
    elif stat.S_ISDIR(status.st_mode):
        yield _whole(path), b""
    elif stat.S_ISREG(status.st_mode):
        header = _whole(path) | {"mode": _mode(bool(status.st_mode & 0o111)), "modified": status.st_mtime_ns}
        with open(source, "rb", opener=_open_without_following) as file:
            while len(data := file.read(MIB)) == MIB:
                yield header | {"last": False}, data
                header["first"] = False
            yield header, data


def _whole(path: str) -> Header:
    return {"do": "put", "path": path, "first": True, "last": True}


def _mode(executable: bool) -> int:
    return 0o755 if executable else 0o644


def _open_without_following(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0))
