"""The cache folder's size, its limit, and emptying it. Nothing is removed while a sandbox is open."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from vetrepo.errors import UnavailableError
from vetrepo.sandbox.command import GIB
from vetrepo.settings import Settings

# Each entry of these folders stands alone, and is made again when it is next wanted.
_SHELVES = (
    *("targets", "toolchains", "programs", "downloads", "conda/packages", "conda/repodata", "models", "sessions"),
    *("osv", "listings", "poms", "registries", "climbs", "replies", "pauses"),
)
_SECONDS_BETWEEN_TRIMS = 3600  # to measure the cache takes seconds


@contextmanager
def in_use(settings: Settings) -> Iterator[None]:
    """The last to leave brings the cache within its limit."""
    claims = settings.cache_dir / "claims"
    claim = FileLock(claims / f"{secrets.token_hex(8)}.lock", thread_local=False)
    try:
        with FileLock(claims.with_suffix(".lock")):
            claim.acquire()
    except OSError as error:
        raise UnavailableError(
            f"{settings.cache_dir} cannot be written ({error.strerror}): free some space, or set VETREPO_CACHE_DIR."
        ) from None
    try:
        yield
    finally:
        claim.release()
    with suppress(OSError, UnavailableError):
        stamp = settings.cache_dir / "trimmed"
        if not stamp.exists() or stamp.stat().st_mtime < time.time() - _SECONDS_BETWEEN_TRIMS:
            with _alone(settings):
                stamp.touch()
                _trim(_entries(settings), int(settings.cache_gib * GIB))


def size(settings: Settings) -> int:
    seen: set[int] = set()
    return sum(_bytes_in(entry, seen) for entry in _entries(settings))


def clear(settings: Settings) -> None:
    """With the volumes of a container engine, if one was used. Raises `UnavailableError`."""
    with _alone(settings):
        for entry in _entries(settings):
            _remove(entry)
        if (settings.cache_dir / "volumes").is_dir():
            from vetrepo.sandbox.backends.container.engine import find_client
            from vetrepo.sandbox.backends.container.volumes import remove_all_volumes

            remove_all_volumes(find_client(settings), settings.cache_dir)


@contextmanager
def _alone(settings: Settings) -> Iterator[None]:
    claims = settings.cache_dir / "claims"
    with FileLock(claims.with_suffix(".lock")):
        for claim in claims.glob("*.lock"):
            try:
                with FileLock(claim, blocking=False):
                    pass
            except Timeout:
                raise UnavailableError("Another vetrepo is using the cache. Try again when it has ended.") from None
            claim.unlink(missing_ok=True)
        yield


def _entries(settings: Settings) -> list[Path]:
    return [entry for shelf in _SHELVES for entry in (settings.cache_dir / shelf).glob("*")]


def _trim(entries: Iterable[Path], room: int) -> None:
    """The newest stay."""
    seen: set[int] = set()
    for entry in sorted(entries, key=lambda entry: -entry.lstat().st_mtime):
        if (needed := _bytes_in(entry, seen)) > room:
            _remove(entry)
        else:
            room -= needed


def _bytes_in(entry: Path, seen: set[int]) -> int:
    """Installers link one file into many places, and it counts once."""
    total, pending = 0, [os.fspath(entry)]
    while pending:
        with suppress(OSError):
            status = os.lstat(path := pending.pop())
            if status.st_nlink == 1 or status.st_ino not in seen:
                total += status.st_size
                seen.update([status.st_ino] if status.st_nlink > 1 else [])
            if not os.path.islink(path):  # noqa: PTH114 - a Path for each file would cost more than the calls
                pending += (os.path.join(path, name) for name in os.listdir(path))  # noqa: PTH118, PTH208
    return total


def _remove(entry: Path) -> None:
    """A folder first leaves its place, so that half of one is never taken for the whole."""
    with suppress(OSError):
        if entry.is_symlink() or not entry.is_dir():
            entry.unlink()
            return
        doomed = entry.with_name(f".removed-{secrets.token_hex(8)}")
        doomed.mkdir()
        entry.rename(doomed / "entry")
        if sys.platform == "linux":
            from vetrepo.sandbox.agent.removal import remove_tree

            remove_tree(doomed)  # target code may have shaped it
        else:
            shutil.rmtree(doomed, ignore_errors=True)
