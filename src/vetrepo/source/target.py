"""Tell what kind of target the user named, and open it. Each kind imports its machinery only when it is met."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.source import Origin
from vetrepo.settings import Network, Settings
from vetrepo.source.discovery import bare_repository, repository_around, repository_at
from vetrepo.source.folders import open_folder, path_in_work_tree
from vetrepo.source.listing import Listing
from vetrepo.source.roles import is_code
from vetrepo.source.scratch import Scratch
from vetrepo.source.snapshot import Snapshot

_ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".tar.gz", ".tar.bz2", ".tar.xz")


@contextmanager
def open_target(
    target: str | os.PathLike[str], *, ref: str | None = None, settings: Settings, progress: Progress = silent
) -> Iterator[Snapshot]:
    """A folder, a source file, an archive or a git URL, which is never changed. Raises `InputError`."""
    if isinstance(target, Snapshot):  # whoever opened it closes it
        yield target
        return
    text = os.fspath(target)
    with Scratch() as scratch:
        if path := _local_path(text):
            snapshot = _open_path(path, ref or None, scratch, progress, committed_only=text.startswith("file://"))
        else:
            snapshot = _open_address(text.strip(), ref or None, settings, scratch, progress)
        _require_code(snapshot)
        yield snapshot


def _local_path(text: str) -> Path | None:
    if not text.strip():
        raise InputError("The target is blank. Name a folder, a git URL or an archive.")
    if text.startswith("file://"):
        from urllib.parse import urlsplit
        from urllib.request import url2pathname

        text = url2pathname(urlsplit(text).path)
    path = os.path.expanduser(text)  # noqa: PTH111 (`Path` raises on an unknown user and on a name that is too long)
    return Path(path).resolve() if os.path.exists(path) else None  # noqa: PTH110


def _open_path(path: Path, ref: str | None, scratch: Scratch, progress: Progress, *, committed_only: bool) -> Snapshot:
    if not os.access(path, os.R_OK | (os.X_OK if path.is_dir() else 0)):
        raise InputError(f"You have no permission to read {path}. Get it, or assess a copy.")
    if not path.is_dir():
        return _open_file(path, ref, scratch, progress)
    bare = bare_repository(path)
    folders = bare or repository_around(path)
    if folders and (bare or ref or committed_only):
        from vetrepo.source.commits import open_commit

        name = path.name.removesuffix(".git") or path.parent.name
        return open_commit(folders, path_in_work_tree(path, folders), name, Origin("git", str(path), ref), scratch)
    _refuse_ref(path, ref)
    return open_folder(path, folders, path.name, Origin("folder", str(path)), scratch)


def _open_file(path: Path, ref: str | None, scratch: Scratch, progress: Progress) -> Snapshot:
    if path.is_file() and is_code(path.name):
        _refuse_ref(path, ref)
        listing = Listing({path.name: path.stat().st_size})
        return Snapshot(path.parent, path.name, listing, {path.name: Role.PRODUCT}, Origin("folder", str(path)))
    from vetrepo.source.archive import is_archive

    if path.is_file() and (is_archive(path) or _archive_suffix(path.name)):
        return _open_archive(path, ref, scratch, progress)
    raise InputError(f"{path} is not source code, nor a zip or tar archive. Unpack it, or name the project's folder.")


def _open_archive(path: Path, ref: str | None, scratch: Scratch, progress: Progress) -> Snapshot:
    from vetrepo.source.archive import unpack_archive
    from vetrepo.source.commits import open_commit

    progress(Update(f"Unpacking {path.name}"))
    unpacked = unpack_archive(path, scratch.folder())
    name = unpacked.top_folder or path.name.removesuffix(_archive_suffix(path.name))
    origin = Origin("archive", str(path), ref, dated=unpacked.newest)
    bare = bare_repository(unpacked.root)
    folders = bare or repository_at(unpacked.root)
    if folders and (bare or ref):
        return open_commit(folders, "", name.removesuffix(".git"), origin, scratch)
    _refuse_ref(path, ref)
    return open_folder(unpacked.root, folders, name, origin, scratch, unpacked.omitted)


def _open_address(text: str, ref: str | None, settings: Settings, scratch: Scratch, progress: Progress) -> Snapshot:
    from vetrepo.source.address import parse_address, without_credentials
    from vetrepo.source.commits import open_remote

    address = None if text.startswith("file://") else parse_address(text)
    if address is None:
        raise InputError(f"{without_credentials(text)} does not exist. Name a folder, a git URL or an archive.")
    if _archive_suffix(address.location):
        raise InputError(f"{address.location} is the URL of an archive. Download it and name the file.")
    if settings.network is Network.NONE:
        raise InputError(
            f"{address.location} cannot be cloned with the network off. "
            "Use --network registries, or clone it yourself and name the folder."
        )
    return open_remote(address, ref, scratch, progress)


def _archive_suffix(name: str) -> str:
    return next((name[-len(suffix) :] for suffix in _ARCHIVE_SUFFIXES if name.lower().endswith(suffix)), "")


def _refuse_ref(path: Path, ref: str | None) -> None:
    if ref:
        raise InputError(f"{path} is not a git repository, so it has no {ref!r}. Leave out the branch or tag.")


def _require_code(snapshot: Snapshot) -> None:
    if any(is_code(file.path) for file in snapshot.files):
        return
    location = snapshot.origin.location
    if gap := next((each for each in snapshot.omitted if each.incomplete), None):
        raise InputError(f"{location} holds no code, and lacks {gap.path} ({gap.reason}). Assess a complete copy.")
    if not snapshot.files and not snapshot.omitted:
        if (snapshot.root / ".git").is_dir():
            raise InputError(f"{location} has no file checked out. To assess its last commit, add --ref HEAD.")
        raise InputError(f"{location} is empty. Name the folder or archive that holds the project.")
    raise InputError(f"{location} holds no code in a language that vetrepo knows. Name the project's own folder.")
