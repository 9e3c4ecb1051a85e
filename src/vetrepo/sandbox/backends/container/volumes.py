"""The named volume in which a target's cache waits for its next session."""

import hashlib
import os
import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from vetrepo.sandbox.backends.backend import CACHE_SECONDS
from vetrepo.sandbox.backends.container.depot import TOOLCHAINS
from vetrepo.sandbox.backends.container.engine import Client, EngineError


@dataclass
class Volume:
    name: str | None  # None for one that goes with its container
    keep: bool = True


@contextmanager
def target_volume(client: Client, cache_dir: Path, cache_key: str) -> Iterator[Volume]:
    """No two sessions share one: a second with the same key gets an empty volume. Its container takes its name."""
    digest = hashlib.sha256(os.fsencode(f"{platform.node()}\n{cache_dir}\n{cache_key}")).hexdigest()[:24]
    stub = _stubs(cache_dir) / f"vetrepo-target-{digest}"
    stub.parent.mkdir(parents=True, exist_ok=True)
    if not (lock := _claim(stub)):
        yield Volume(None)
        return
    volume = Volume(stub.name)
    try:
        stub.touch()
        remove_volumes(client, cache_dir, unused_for=CACHE_SECONDS)
        end_container(client, stub.name)  # a killed run may have left it
        yield volume
    finally:
        if not volume.keep:
            _remove(client, stub)
        lock.release()


def remove_volumes(client: Client, cache_dir: Path, unused_for: float) -> None:
    for stub in _stubs(cache_dir).glob("vetrepo-target-" + "?" * 24):
        with suppress(OSError):
            if stub.stat().st_mtime <= time.time() - unused_for and (lock := _claim(stub)):
                _remove(client, stub)
                lock.release()


def remove_all_volumes(client: Client, cache_dir: Path) -> None:
    """The toolchains too, unless a container is using them."""
    remove_volumes(client, cache_dir, unused_for=0)
    with suppress(EngineError):
        for name in client.ask("volume", "ls", "--quiet", f"--filter=name={TOOLCHAINS}").split():
            client.ask("volume", "rm", name)


def end_container(client: Client, name: str) -> None:
    with suppress(EngineError):  # as a rule it has ended by itself
        client.ask("kill", name)
        client.ask("rm", "--force", "--volumes", name)


def _stubs(cache_dir: Path) -> Path:
    """An engine does not say when a volume was last used, so an empty file here does."""
    return cache_dir / "volumes"


def _claim(stub: Path) -> BaseFileLock | None:
    lock = FileLock(stub.with_suffix(".lock"), blocking=False, thread_local=False)
    with suppress(Timeout):
        lock.acquire()
        return lock
    return None


def _remove(client: Client, stub: Path) -> None:
    with suppress(EngineError):
        client.ask("volume", "rm", "--force", stub.name)
        stub.unlink(missing_ok=True)
