"""Finding and starting this machine's programs, on any system."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TypedDict


class _Apart(TypedDict):
    start_new_session: bool
    creationflags: int


# For `Popen`: Ctrl-C reaches us alone, and we end the child in good order.
APART: _Apart = {"start_new_session": True, "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)}


def in_folder(folder: Path, name: str) -> Path | None:
    endings = (".exe", ".cmd", ".bat") if sys.platform == "win32" else ("",)
    candidates = (folder / f"{name}{ending}" for ending in endings)
    return next((path for path in candidates if os.access(path, os.X_OK) and path.is_file()), None)


def on_path(name: str) -> Path | None:
    """Not `shutil.which`: it searches relative folders, and on Windows the current one, which may be the target."""
    folders = filter(Path.is_absolute, map(Path, os.get_exec_path()))
    return next(filter(None, (in_folder(folder, name) for folder in folders)), None)


def end_with_descendants(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.Error):
                each.kill()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
