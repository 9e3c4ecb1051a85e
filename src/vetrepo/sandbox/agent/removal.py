"""Removing a tree that target code has shaped: any depth, any permissions, and symlinks to anywhere."""

import os
import sys
import uuid
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

assert sys.platform == "linux"

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_THREADS = 8  # unlinking mostly waits for the disk


def remove_tree(root: Path) -> None:
    """Moves each folder up to the root before emptying it, so neither paths nor the stack grow with depth."""
    top = os.open(root, _FOLDER)
    try:
        with ThreadPoolExecutor(_THREADS) as pool:
            _remove_all(top, pool.map)
    except RuntimeError:  # no thread can start, as when Python is exiting
        _remove_all(top, map)
    finally:
        os.close(top)
    root.rmdir()


def _remove_all(top: int, for_each: Callable[..., Iterable[list[str]]]) -> None:
    waiting = _empty(top, top)
    while waiting:
        waiting = list(chain.from_iterable(for_each(partial(_remove, top), waiting)))


def _remove(top: int, name: str) -> list[str]:
    folder = os.open(name, _FOLDER, dir_fd=top)
    try:
        moved = _empty(folder, top)
    finally:
        os.close(folder)
    os.rmdir(name, dir_fd=top)
    return moved


def _empty(folder: int, top: int) -> list[str]:
    """Unlink the files, move the folders to `top`, and give their new names."""
    moved = []
    with os.scandir(folder) as entries:
        for entry in list(entries):
            if entry.is_dir(follow_symlinks=False):
                if not os.access(entry.name, os.R_OK | os.W_OK | os.X_OK, dir_fd=folder):
                    os.chmod(entry.name, 0o700, dir_fd=folder)
                moved.append(uuid.uuid4().hex)
                os.rename(entry.name, moved[-1], src_dir_fd=folder, dst_dir_fd=top)
            else:
                os.unlink(entry.name, dir_fd=folder)
    return moved
