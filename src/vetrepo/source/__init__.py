"""A folder, a git URL or an archive becomes a read-only snapshot, with file roles and history."""

from typing import TYPE_CHECKING

from vetrepo.source.snapshot import Snapshot
from vetrepo.source.target import open_target

if TYPE_CHECKING:
    from vetrepo.records.source import History

__all__ = ["Snapshot", "open_target", "read_history"]


def read_history(snapshot: Snapshot) -> "History | None":
    from vetrepo.source import history  # a scan must not wait for it

    return history.read_history(snapshot)
