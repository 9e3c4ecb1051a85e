"""Files on their way in and out. Target code may have put anything at any path, so nothing here may block."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

assert sys.platform == "linux"

from .frames import Header


class Inbox:
    """Writes what the host sends without answering each piece, and keeps the first failure until asked."""

    def __init__(self) -> None:
        self._unfinished: int | None = None
        self._failure: str | None = None

    def receive(self, piece: Header, data: bytes) -> None:
        try:
            if piece["first"]:
                self._begin(Path(piece["path"]), piece)
            if self._unfinished is not None:
                self._append(self._unfinished, piece, data)
        except (OSError, ValueError) as error:
            self._close()
            self._failure = self._failure or f"{piece['path']}: {getattr(error, 'strerror', error)}"

    def take_failure(self) -> str | None:
        failure, self._failure = self._failure, None
        return failure

    def _begin(self, path: Path, piece: Header) -> None:
        self._close()
        try:
            self._create(path, piece)
        except FileNotFoundError:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._create(path, piece)
        except FileExistsError:
            path.unlink()
            self._create(path, piece)

    def _create(self, path: Path, piece: Header) -> None:
        if "link" in piece:
            path.symlink_to(piece["link"])
        elif "mode" in piece:
            self._unfinished = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, piece["mode"])
        else:
            path.mkdir(exist_ok=True)

    def _append(self, file: int, piece: Header, data: bytes) -> None:
        while data:
            data = data[os.write(file, data) :]
        if piece["last"]:
            if "modified" in piece:
                os.utime(file, ns=(piece["modified"], piece["modified"]))
            self._close()

    def _close(self) -> None:
        if self._unfinished is not None:
            os.close(self._unfinished)
            self._unfinished = None


def read_regular(path: str, limit: int) -> bytes | None:
    with suppress(OSError, ValueError):
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY)
        try:
            status = os.fstat(descriptor)
            if stat.S_ISREG(status.st_mode) and status.st_size <= limit:
                with os.fdopen(descriptor, "rb", closefd=False) as file:
                    return file.read(status.st_size)
        finally:
            os.close(descriptor)
    return None
