"""What tools leave in a project's folder: installed environments and caches. Pure."""

from collections.abc import Set

# Never part of a project, and not worth a word in a report.
LITTER = frozenset(
    {".git", ".hg", ".svn", ".DS_Store", "Thumbs.db", "__MACOSX", "__pycache__"}
    | {".hypothesis", ".mypy_cache", ".parcel-cache", ".pytest_cache", ".ruff_cache", ".turbo", ".ipynb_checkpoints"}
)
_ENVIRONMENT_NAMES = frozenset({"node_modules", ".tox", ".nox", ".pnpm-store", "__pypackages__", "site-packages"})
_VIRTUALENV_PARTS = frozenset({"bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "share"})
_FIXTURE_FOLDERS = frozenset({"fixture", "fixtures", "__fixtures__", "testdata"})


def is_environment(path: str, names: Set[str] = frozenset()) -> bool:
    """Whether a folder holds installed packages, by its own name or those inside. One that a test reads is data."""
    installed = (
        path.rpartition("/")[2] in _ENVIRONMENT_NAMES
        or "conda-meta" in names
        or ("pyvenv.cfg" in names and not _holds_project(names))
    )
    return installed and _FIXTURE_FOLDERS.isdisjoint(path.split("/"))


def environment_parts(names: Set[str]) -> Set[str]:
    """Which of these names in a project's own folder were put there by `python -m venv .`."""
    return _VIRTUALENV_PARTS if "pyvenv.cfg" in names else frozenset()


def _holds_project(names: Set[str]) -> bool:
    return any(name.endswith(".py") or name == "pyproject.toml" for name in names)
