"""Finds the files that speak of the project itself, and not of an example or of what it vendors."""

import posixpath

from vetrepo.ecosystems.globs import Globs
from vetrepo.source import Snapshot

_ANOTHERS = Globs("example* sample* fixture* testdata vendor* third?party node_modules template* {{*")
_DEEPEST = 3
_MOST = 20


def own_files(snapshot: Snapshot, names: Globs) -> list[str]:
    """Those whose name fits in lower case, the nearest to the root and the plainest name first."""
    paths = (file.path for file in snapshot.files if file.path.count("/") <= _DEEPEST)
    named = (path for path in paths if posixpath.basename(path).lower() in names)
    own = (path for path in named if not _ANOTHERS.among(path.lower().split("/")[:-1]))
    return sorted(own, key=lambda path: (path.count("/"), len(path)))[:_MOST]


def folder_of(path: str) -> str:
    return posixpath.dirname(path) or "."
