"""Snapshots of files as they lie on disk."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from vetrepo.errors import UnavailableError
from vetrepo.records.source import Omission, Origin
from vetrepo.source.claims import settle_roles
from vetrepo.source.discovery import GitFolders, repository_at
from vetrepo.source.listing import list_folder
from vetrepo.source.scratch import Scratch
from vetrepo.source.selection import NotBuildOutput, NotIgnored, Selection
from vetrepo.source.snapshot import Snapshot, Tracking


def open_folder(
    root: Path,
    folders: GitFolders | None,
    name: str,
    origin: Origin,
    scratch: Scratch,
    omitted: Iterable[Omission] = (),
) -> Snapshot:
    selection, tracking = _select(root, folders, scratch)
    listing = list_folder(root, selection, lambda nested: _select(nested, repository_at(nested), scratch)[0])
    listing.note(omitted)
    return Snapshot(root, name, listing, settle_roles(root, listing), origin, tracking)


def path_in_work_tree(root: Path, folders: GitFolders) -> str:
    return "/".join(root.relative_to(folders.work_tree or root).parts)


def _select(root: Path, folders: GitFolders | None, scratch: Scratch) -> tuple[Selection, Tracking | None]:
    """An outer repository that tracks nothing in the folder has no say in it: it may well ignore all of it."""
    if folders is None:
        return NotBuildOutput(root), None
    from vetrepo.source.repository import Repository

    tracking = Tracking(Repository(folders, scratch.folder()), path_in_work_tree(root, folders))
    try:
        tracking.repository.require_readable()
    except UnavailableError:  # the files can still be read, and the history's tool says what is wrong
        return NotBuildOutput(root), tracking
    with suppress(UnavailableError):  # a damaged index
        tracked, untracked = tracking.repository.list_files(tracking.folder)
        if tracked:
            return NotIgnored(tracked, untracked), tracking
    return NotBuildOutput(root), None if tracking.folder else tracking
