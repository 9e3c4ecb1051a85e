"""A folder, a git URL or an archive becomes a read-only snapshot, with file roles and history."""

from vetrepo.source.history import read_history
from vetrepo.source.snapshot import Snapshot
from vetrepo.source.target import open_target

__all__ = ["Snapshot", "open_target", "read_history"]
