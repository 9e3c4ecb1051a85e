"""Temporary folders that last as long as a snapshot."""

from contextlib import ExitStack
from pathlib import Path


class Scratch(ExitStack):
    """Makes nothing until it is asked, and removes everything on exit."""

    def folder(self) -> Path:
        """A new, empty folder that only this user can enter."""
        from tempfile import TemporaryDirectory

        return Path(self.enter_context(TemporaryDirectory(prefix="vetrepo-", ignore_cleanup_errors=True))).resolve()
