"""Temporary folders that last as long as a snapshot."""

import os
import shutil
import time
from contextlib import ExitStack, suppress
from pathlib import Path

_PREFIX = "vetrepo-scratch-"
_GRACE_SECONDS = 24 * 3600  # a process in another container may share this folder, and we cannot see it


class Scratch(ExitStack):
    """Makes nothing until it is asked, and removes everything on exit."""

    def folder(self) -> Path:
        """A new, empty folder that only this user can enter."""
        from tempfile import TemporaryDirectory

        made = TemporaryDirectory(prefix=f"{_PREFIX}{os.getpid()}-", ignore_cleanup_errors=True)
        folder = Path(self.enter_context(made)).resolve()
        _remove_abandoned(folder.parent)
        return folder


def _remove_abandoned(parent: Path) -> None:
    """A run that was killed leaves its copy of someone's code behind."""
    for folder in parent.glob(f"{_PREFIX}*-*"):
        with suppress(OSError, ValueError, OverflowError):
            if time.time() - folder.lstat().st_mtime > _GRACE_SECONDS:
                from psutil import pid_exists

                if not pid_exists(int(folder.name.removeprefix(_PREFIX).partition("-")[0])):
                    shutil.rmtree(folder)
