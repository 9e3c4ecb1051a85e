"""Write an archive's members or a commit's files into a scratch folder, within limits and never outside it."""

import errno
import ntpath
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import IO

from vetrepo.errors import InputError, UnavailableError
from vetrepo.paths import unlimited
from vetrepo.records.source import Omission
from vetrepo.source import limits
from vetrepo.source.environments import is_environment
from vetrepo.source.listing import stays_inside

LINK_BYTES = 4096


class Unpacker:
    """Links are made last, in `finish`, when every folder exists. So nothing is ever written through one."""

    def __init__(self, root: Path, label: str, byte_limit: int) -> None:
        self.root = root
        self.omitted: list[Omission] = []
        self._label = label
        self._byte_limit = byte_limit
        self._bytes = self._members = 0
        self._links: dict[str, str] = {}

    def count(self, *, members: int = 0, size: int = 0) -> None:
        """Charge against the limits before anything is read or written."""
        self._members += members
        self._bytes += max(size, 0)
        if self._members > limits.FILES:
            raise InputError(f"{self._label} holds more than {limits.FILES:,} files. Assess one part of it at a time.")
        if self._bytes > self._byte_limit:
            raise InputError(
                f"{self._label} unpacks to more than {self._byte_limit // limits.MIB:,} MiB, the limit for it. "
                "If you trust it, unpack it yourself and name the folder."
            )

    def admit(self, name: str) -> str | None:
        """The member's path from the root, or None if it is not to be written."""
        path = safe_path(name)
        if path is None:
            self.omitted.append(Omission(name, "a path that leaves the target or cannot be written"))
            return None
        if "node_modules/" in path:  # never read, and often most of the files: its top folder stands for it
            top = path[: path.index("node_modules/")] + "node_modules"
            if is_environment(top):
                self.folder(top)
                return None
        return path or None

    def folder(self, path: str) -> None:
        with self._noting_failure(path):
            Path(unlimited(self.root / path)).mkdir(parents=True, exist_ok=True)

    def file(self, path: str, content: IO[bytes], size: int, *, executable: bool) -> None:
        """Takes exactly `size` bytes from `content`, even when the file cannot be written."""
        chunks = _chunks(content, size)
        with self._noting_failure(path):
            destination = Path(unlimited(self.root / path))
            destination.parent.mkdir(parents=True, exist_ok=True)
            with destination.open("wb") as file:
                file.writelines(chunks)
            if executable:
                destination.chmod(0o755)
        for _ in chunks:
            pass

    def link(self, path: str, destination: str) -> None:
        self.folder(path.rpartition("/")[0])
        self._links[path] = destination

    def finish(self) -> None:
        made = []
        for path, destination in self._links.items():
            with self._noting_failure(path):
                (self.root / path).symlink_to(destination)
                made.append(path)
        for path in [path for path in made if not stays_inside(self.root, path)]:
            (self.root / path).unlink()
            self.omitted.append(Omission(path, "a link that points outside the target"))

    @contextmanager
    def _noting_failure(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno is None:  # a decompressor's complaint, not the file system's
                raise
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise UnavailableError(
                    f"The disk filled up while unpacking {self._label}. Free some space, or set TMPDIR."
                ) from None
            self.omitted.append(Omission(path, f"could not be written: {error.strerror}", incomplete=True))
        except ValueError:
            self.omitted.append(Omission(path, "could not be written: not a valid name", incomplete=True))


def safe_path(name: str) -> str | None:
    """The name as a path that stays under the root on any system, or None."""
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith(("/", "\\")) or ntpath.splitdrive(name)[0] or "\0" in name or len(parts) > limits.DEPTH:
        return None
    if ".." in name.replace("\\", "/").split("/"):
        return None
    if os.name == "nt" and any(map(_special_on_windows, parts)):
        return None
    return "/".join(parts)


def _special_on_windows(part: str) -> bool:
    return ":" in part or "\\" in part or part.endswith((".", " ")) or PureWindowsPath(part).is_reserved()


def _chunks(content: IO[bytes], size: int) -> Iterator[bytes]:
    while size > 0:
        chunk = content.read(min(size, limits.MIB))
        if not chunk:
            raise EOFError("a file ends early")
        size -= len(chunk)
        yield chunk
