"""What tools leave in a project's folder: installed environments and caches."""

import os

# Never part of a project, and not worth a word in a report.
LITTER = frozenset(
    {".git", ".hg", ".svn", ".DS_Store", "Thumbs.db", "__MACOSX", "__pycache__"}
    | {".hypothesis", ".mypy_cache", ".parcel-cache", ".pytest_cache", ".ruff_cache", ".turbo", ".ipynb_checkpoints"}
)
_ENVIRONMENT_NAMES = frozenset({"node_modules", ".tox", ".nox", ".pnpm-store", "__pypackages__", "site-packages"})
_ENVIRONMENT_MARKS = frozenset({"pyvenv.cfg", "conda-meta"})
_FIXTURE_FOLDERS = frozenset({"fixture", "fixtures", "__fixtures__", "testdata"})


def is_environment(path: str, entries: "list[os.DirEntry[str]] | None" = None) -> bool:
    """Whether a folder holds installed packages, by its name or its entries. One that a test reads is test data."""
    named = path.rpartition("/")[2] in _ENVIRONMENT_NAMES
    marked = any(entry.name in _ENVIRONMENT_MARKS for entry in entries or ())
    return (named or marked) and _FIXTURE_FOLDERS.isdisjoint(path.split("/"))
