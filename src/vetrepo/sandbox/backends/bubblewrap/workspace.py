"""A session's folders on the host's disk, from their making to their removal."""

import fcntl
import hashlib
import os
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from filelock import FileLock

assert sys.platform == "linux"

from vetrepo.sandbox.agent.removal import remove_tree
from vetrepo.sandbox.backends.backend import CACHE_SECONDS, WRITABLE
from vetrepo.sandbox.command import CACHE, HOME, PROJECT, SCRATCH


@dataclass
class Workspace:
    cache_dir: Path
    private: Path  # target code cannot write here
    writable: dict[str, Path]  # by their paths inside
    keep_cache: bool = True


@contextmanager
def workspace(cache_dir: Path, cache_key: str, uid: int, gid: int) -> Iterator[Workspace]:
    """The target's cache is moved in for the session, and back after it.

    So it shares one mount with the scratch copy, which lets installers hard-link, and no two sessions ever share it:
    a second one with the same key starts with an empty cache.
    """
    kept = cache_dir / "targets" / hashlib.sha256(os.fsencode(cache_key)).hexdigest()[:32]
    kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _session_folder(cache_dir / "sessions") as root:
        writable = {inside: root / inside.strip("/").replace("/", "-") for inside in WRITABLE}
        sandbox = writable["/sandbox"]
        project, scratch, home, cache = (sandbox / PurePosixPath(path).name for path in (PROJECT, SCRATCH, HOME, CACHE))
        for folder in (*writable.values(), project, scratch, home, cache):
            folder.mkdir()
            os.chown(folder, uid, gid)
        with suppress(FileNotFoundError):
            kept.replace(cache)
        _expire(kept.parent, into=root)
        space = Workspace(cache_dir, root, writable)
        try:
            yield space
        finally:
            if space.keep_cache:
                _keep(cache, kept)


def _expire(caches: Path, into: Path) -> None:
    for cache in caches.iterdir():
        with suppress(OSError):
            if cache.lstat().st_mtime < time.time() - CACHE_SECONDS:
                cache.rename(into / cache.name)


def _keep(cache: Path, kept: Path) -> None:
    """No process is left by now, so what is checked cannot change."""
    with suppress(OSError):  # another session's cache got there first
        cache.parent.chmod(0o700)
        if stat.S_ISDIR(cache.lstat().st_mode):
            cache.chmod(0o755)
            os.utime(cache)
            cache.replace(kept)


@contextmanager
def _session_folder(sessions: Path) -> Iterator[Path]:
    """A folder that is locked for as long as its session lives. Any that is not was left by a killed run."""
    sessions.mkdir(mode=0o700, exist_ok=True)
    with FileLock(sessions.with_suffix(".lock")):
        stale = {folder: claim for folder in sessions.iterdir() if (claim := _claim(folder)) is not None}
        root = Path(tempfile.mkdtemp(dir=sessions))
        own = os.open(root, os.O_RDONLY)
        fcntl.flock(own, fcntl.LOCK_EX)
    try:
        for folder, claim in stale.items():
            _remove(folder, claim)
        yield root
    finally:
        _remove(root, own)


def _claim(folder: Path) -> int | None:
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor
    return None


def _remove(folder: Path, claim: int) -> None:
    try:
        with suppress(OSError):  # the next session tries again
            remove_tree(folder)
    finally:
        os.close(claim)
