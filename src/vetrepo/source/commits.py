"""Snapshots of one commit, from a repository on this machine or at a URL."""

from dataclasses import replace

from vetrepo.errors import InputError
from vetrepo.records.progress import Progress
from vetrepo.records.source import Origin
from vetrepo.source import limits
from vetrepo.source.address import Address
from vetrepo.source.claims import settle_roles
from vetrepo.source.clone import clone, fetch_ref
from vetrepo.source.discovery import GitFolders
from vetrepo.source.export import export_tree
from vetrepo.source.git import GitError
from vetrepo.source.listing import list_folder
from vetrepo.source.repository import Repository
from vetrepo.source.scratch import Scratch
from vetrepo.source.selection import Everything
from vetrepo.source.snapshot import Snapshot, Tracking
from vetrepo.source.unpacking import Unpacker


def open_commit(folders: GitFolders, folder: str, name: str, origin: Origin, scratch: Scratch) -> Snapshot:
    """`origin.ref`, or else the default branch, limited to a folder of the repository."""
    repository = Repository(folders, scratch.folder())
    repository.require_readable()
    if origin.ref is None and repository.resolve("HEAD") is None:
        origin = replace(origin, ref=_stand_in_for_head(repository, origin))
    return _write_out(Tracking(repository, folder), origin.ref or "HEAD", name, origin, scratch)


def open_remote(address: Address, ref: str | None, scratch: Scratch, progress: Progress) -> Snapshot:
    bare = scratch.folder()
    clone(address, bare, progress)
    folders = GitFolders(bare, bare)
    repository = Repository(folders, scratch.folder())
    page_ref, folder = _split_page(repository, address.page)
    origin = Origin("git", address.location, ref or page_ref)
    name = folder.rpartition("/")[2] or address.name
    if (
        origin.ref
        and not repository.resolve(origin.ref)
        and (fetched := fetch_ref(address, bare, origin.ref, progress))
    ):
        return _write_out(Tracking(Repository(folders, scratch.folder()), folder), fetched, name, origin, scratch)
    return open_commit(folders, folder, name, origin, scratch)


def _split_page(repository: Repository, page: str) -> tuple[str | None, str]:
    """`release/2.x/docs` is a ref and then a folder, and either may hold slashes."""
    parts = page.split("/")
    lengths = range(len(parts), 1, -1)
    length = next((length for length in lengths if repository.resolve("/".join(parts[:length]))), 1)
    return "/".join(parts[:length]) or None, "/".join(parts[length:])


def _stand_in_for_head(repository: Repository, origin: Origin) -> str:
    """A bare repository's HEAD often names a branch that nobody pushed."""
    branches = repository.branches()
    if not branches:
        raise InputError(f"{origin.location} is a repository with no commits. Push or commit the code first.")
    return next((name for name in ("main", "master") if name in branches), branches[0])


def _write_out(tracking: Tracking, ref: str, name: str, origin: Origin, scratch: Scratch) -> Snapshot:
    repository, folder = tracking.repository, tracking.folder
    commit = repository.resolve(ref)
    if commit is None:
        known = ", ".join(repository.branches()[:5])
        fix = f"Its branches include: {known}." if known else "Check the name."
        raise InputError(f"{origin.location} has no branch, tag or commit named {ref!r}. {fix}")
    if folder and repository.ask("cat-file", "-t", f"{commit}:{folder}") != "tree":
        raise InputError(f"{origin.location} has no folder {folder!r} at {origin.ref}. Check the folder and the ref.")
    unpacker = Unpacker(scratch.folder(), origin.location, limits.UNPACKED_BYTES)
    try:
        repository.point_at(commit)
        export_tree(repository, f"{commit}:{folder}", unpacker)
    except (GitError, EOFError) as error:
        raise InputError(f"{origin.location} is a damaged or partial repository ({error}). Clone it afresh.") from None
    listing = list_folder(unpacker.root, Everything(), lambda _: Everything())
    listing.note(unpacker.omitted)
    return Snapshot(unpacker.root, name, listing, settle_roles(unpacker.root, listing), origin, tracking)
