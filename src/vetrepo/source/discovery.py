"""Find the repository that a folder belongs to, without running git, which would read its configuration."""

import os
import stat
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class GitFolders:
    private: Path  # HEAD and the index
    shared: Path  # objects and refs; the same folder, but for a linked worktree
    work_tree: Path | None = None


def is_regular(path: Path) -> bool:
    """A file itself: not a link to one, a pipe or a device."""
    try:
        return stat.S_ISREG(path.lstat().st_mode)
    except OSError:
        return False


def is_folder(path: Path) -> bool:
    """A folder itself, not a link to one."""
    try:
        return stat.S_ISDIR(path.lstat().st_mode)
    except OSError:
        return False


def read_small(path: Path) -> str:
    """The opening of one of git's own text files, or nothing."""
    if not is_regular(path) or not os.access(path, os.R_OK):
        return ""
    with path.open("rb") as file:
        return file.read(1 << 18).decode(errors="surrogateescape").strip()


def settings_in(config: str, key: str) -> list[str]:
    """The values of a key, in any section of one of git's configuration files."""
    pairs = (line.partition("=") for line in config.splitlines())
    return [value.strip().strip('"') for name, _, value in pairs if name.strip() == key]


def bare_repository(folder: Path) -> GitFolders | None:
    return _checked(GitFolders(folder, folder))


def repository_at(folder: Path) -> GitFolders | None:
    """The repository whose work tree starts here.

    A `.git` file may name any of the user's repositories, so it counts only if that repository names it in return,
    as those of linked worktrees and submodules do.
    """
    marker = folder / ".git"
    if is_folder(marker):
        return _checked(GitFolders(marker, marker, folder))
    pointer = read_small(marker)
    if not pointer.startswith("gitdir: "):
        return None
    private = _resolved(folder, pointer.removeprefix("gitdir: "))
    if private.parent.name == "worktrees" and _resolved(private, read_small(private / "gitdir")) == marker:
        return _checked(GitFolders(private, private.parent.parent, folder))
    if any(_resolved(private, it) == folder for it in settings_in(read_small(private / "config"), "worktree")[:1]):
        return _checked(GitFolders(private, private, folder))
    return None


def repository_around(folder: Path) -> GitFolders | None:
    """The nearest repository at or above the folder."""
    nearest = next((place for place in (folder, *folder.parents) if os.path.lexists(place / ".git")), None)
    return repository_at(nearest) if nearest else None


def _resolved(base: Path, path: str) -> Path:
    return Path(os.path.realpath(base / path.replace("\0", "")))


def _checked(folders: GitFolders) -> GitFolders | None:
    return folders if is_regular(folders.private / "HEAD") and is_folder(folders.shared / "objects") else None
