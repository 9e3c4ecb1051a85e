"""Walk a folder once, following no link, and sort what is there into files, links and omissions."""

import os
import posixpath
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from io import FileIO
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.paths import unlimited
from vetrepo.records.source import Omission
from vetrepo.source import limits
from vetrepo.source.conventions import EXACT_NAMES
from vetrepo.source.environments import LITTER, environment_parts, is_environment
from vetrepo.source.selection import Selection

IGNORED = "ignored by git"

# The file may have been swapped since it was listed.
_SAFE_OPEN = os.O_RDONLY | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
_READ_BY_ALL = 0o444
_JUNCTION = 0xA0000003  # Windows' other link to a folder, which `is_symlink` does not report


@dataclass
class Listing:
    sizes: dict[str, int] = field(default_factory=dict)  # of every regular file
    links: list[str] = field(default_factory=list)  # symlinks that stay inside
    environments: dict[str, bool] = field(default_factory=dict)  # and whether git tracks each
    empty_folders: list[str] = field(default_factory=list)
    omitted: list[Omission] = field(default_factory=list)
    has_untracked_files: bool = False
    on_disk: dict[str, str] = field(default_factory=dict)  # for a manifest that is written in another letter case
    reasons: dict[str, str] = field(default_factory=dict)  # for the roles that rest on more than a path

    def read(self, root: Path, path: str, most: int) -> bytes:
        """The start of a listed file. Any other path reads as empty."""
        try:
            descriptor = os.open(unlimited(f"{root}{os.sep}{self.on_disk.get(path, path)}"), _SAFE_OPEN)
            with FileIO(descriptor) as file:
                return file.read(min(most, self.sizes.get(path, 0))) or b""
        except OSError:
            return b""

    def note(self, omissions: Iterable[Omission]) -> None:
        """Add what was left out before the walk. An environment stands for all that is in it."""
        environments = tuple(f"{path}/" for path in self.environments)
        self.omitted += (each for each in omissions if not each.path.startswith(environments))


@dataclass(frozen=True)
class _Scope:
    """A selection, and where it starts: a repository within the target has its own."""

    selection: Selection
    prefix: str = ""


def list_folder(root: Path, selection: Selection, select_nested: Callable[[Path], Selection]) -> Listing:
    listing = Listing()
    pending = [("", _Scope(selection))]
    while pending:
        folder, scope = pending.pop()
        entries = _enter(root, folder, scope, listing)
        prefix = f"{folder}/" if folder else ""
        names = {entry.name for entry in entries}
        if folder and ".git" in names:
            scope = _Scope(select_nested(root / folder), prefix)
        installed = environment_parts(names)
        for entry in entries:
            if entry.name in LITTER:
                continue
            if entry.name in installed:
                _add_environment(prefix + entry.name, scope, listing)
            elif entry.is_dir(follow_symlinks=False) and not _is_junction(entry):
                pending.append((prefix + entry.name, scope))
            else:
                _add(root, prefix + entry.name, entry, scope, listing)
        if len(listing.sizes) > limits.FILES:
            raise InputError(f"The target holds more than {limits.FILES:,} files. Name one project's folder within it.")
    _correct_case(listing)
    return listing


def stays_inside(root: Path, link: str) -> bool:
    """Whether a symlink leads within the root, both here and in a copy made anywhere else."""
    try:
        destination = (root / link).readlink()
        reached = Path(os.path.realpath(root / link))
    except (OSError, RecursionError):
        return False
    written = posixpath.normpath(posixpath.join(posixpath.dirname(link), destination.as_posix()))
    return not destination.anchor and written.partition("/")[0] != ".." and reached.is_relative_to(root)


def _correct_case(listing: Listing) -> None:
    """`package.JSON` is listed as `package.json`, as its author's tools saw it."""
    for written in sorted(listing.sizes):
        folder, slash, name = written.rpartition("/")
        path = folder + slash + EXACT_NAMES.get(name.lower(), name)
        is_module = name.endswith(".py") and f"{folder}{slash}__init__.py" in listing.sizes
        if path not in listing.sizes and not is_module:
            listing.sizes[path] = listing.sizes.pop(written)
            listing.on_disk[path] = written


def _enter(root: Path, folder: str, scope: _Scope, listing: Listing) -> list[os.DirEntry[str]]:
    """The folder's entries; none if it is left out."""
    own_path = folder.removeprefix(scope.prefix)
    try:
        with os.scandir(unlimited(f"{root}{os.sep}{folder}")) as found:  # joining `Path`s is slow
            entries = [] if is_environment(folder) else list(found)
    except OSError as error:
        wanted = not folder or scope.selection.keeps_folder(own_path)
        listing.omitted.append(Omission(folder or ".", f"unreadable: {error.strerror}", incomplete=wanted))
        return []
    if not folder:
        return entries
    if is_environment(folder, {entry.name for entry in entries}):
        _add_environment(folder, scope, listing)
    elif not entries:
        listing.empty_folders.append(folder)
    elif not scope.selection.keeps_folder(own_path):
        listing.omitted.append(Omission(folder, IGNORED))
    elif folder.count("/") >= limits.DEPTH:
        listing.omitted.append(Omission(folder, f"more than {limits.DEPTH} folders deep", incomplete=True))
    else:
        return entries
    return []


def _add_environment(path: str, scope: _Scope, listing: Listing) -> None:
    listing.environments[path] = scope.selection.committed(path.removeprefix(scope.prefix))
    listing.omitted.append(Omission(path, "installed packages"))


def _add(root: Path, path: str, entry: os.DirEntry[str], scope: _Scope, listing: Listing) -> None:
    own_path = path.removeprefix(scope.prefix)
    if not scope.selection.keeps_file(own_path):
        listing.omitted.append(Omission(path, IGNORED))
    elif entry.is_symlink():
        if stays_inside(root, path):
            listing.links.append(path)
        else:
            listing.omitted.append(Omission(path, "a link that points outside the target"))
    elif not entry.is_file(follow_symlinks=False):
        listing.omitted.append(Omission(path, "not a regular file"))
    elif not _is_readable(entry):
        listing.omitted.append(Omission(path, "unreadable: Permission denied", incomplete=True))
    else:
        listing.sizes[path] = entry.stat(follow_symlinks=False).st_size
        listing.has_untracked_files |= not scope.selection.committed(own_path)


def _is_readable(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.stat(follow_symlinks=False).st_mode & _READ_BY_ALL == _READ_BY_ALL or os.access(entry, os.R_OK)
    except OSError:
        return False


def _is_junction(entry: os.DirEntry[str]) -> bool:
    return os.name == "nt" and getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) == _JUNCTION
