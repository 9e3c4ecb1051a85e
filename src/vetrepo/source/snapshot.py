"""A target's files as every later stage sees them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from vetrepo.code import language_of
from vetrepo.errors import UnavailableError
from vetrepo.paths import unlimited
from vetrepo.records.files import Role, SourceFile
from vetrepo.records.source import Omission, Origin
from vetrepo.source import limits
from vetrepo.source.discovery import settings_in
from vetrepo.source.listing import Listing
from vetrepo.source.scratch import Scratch
from vetrepo.text import decode

if TYPE_CHECKING:
    from vetrepo.source.repository import Repository

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_LFS_POINTER_SIZES = range(120, 1024)


@dataclass(frozen=True)
class Tracking:
    """The repository that tracks a snapshot."""

    repository: "Repository"
    folder: str = ""  # the snapshot's root, from the repository's


class Snapshot:
    """Read-only, and valid until its `open_target` block ends. Paths are from `root`, with forward slashes."""

    def __init__(
        self,
        root: Path,
        name: str,
        listing: Listing,
        roles: dict[str, Role],
        origin: Origin,
        tracking: Tracking | None = None,
    ) -> None:
        self.root = root
        self.scored_root = root  # the same files, less any code that runs and is not scored (`--starter`)
        self.name = name
        self.files = tuple(
            SourceFile(path, roles[path], size, listing.reasons.get(path, ""), listing.on_disk.get(path, ""))
            for path, size in sorted(listing.sizes.items())
        )
        self.tracking = tracking
        self._listing = listing
        self._roles = roles
        self._origin = origin

    def __fspath__(self) -> str:
        """So that an open snapshot can be given wherever a target is taken."""
        return str(self.root)

    def has(self, path: str) -> bool:
        return path in self._roles

    def role(self, path: str) -> Role | None:
        return self._roles.get(path)

    def place(self, path: str) -> Path:
        """Where this machine opens it."""
        return Path(unlimited(self.root / self._listing.on_disk.get(path, path)))

    def read_text(self, path: str) -> str:
        """A listed file's text. Any other path, and a binary or oversized file, reads as empty."""
        size = self._listing.sizes.get(path)
        if size is None or size > limits.TEXT_BYTES or self._roles[path] is Role.BINARY:
            return ""
        text = decode(self.read_bytes(path, size))
        is_program = self._roles[path] is Role.PRODUCT and language_of(path)  # a zero byte must not hide it
        return text.replace("\0", " ") if is_program else "" if "\0" in text[:8000] else text

    def read_bytes(self, path: str, most: int) -> bytes:
        """The start of a listed file. Any other path reads as empty."""
        return self._listing.read(self.root, path, most)

    @cached_property
    def origin(self) -> Origin:
        if not self.tracking or not (commit := self.tracking.repository.resolve("HEAD")):
            return self._origin
        repository, folder = self.tracking.repository, self.tracking.folder
        changed = bool(repository.work_tree) and (self._listing.has_untracked_files or repository.has_edits(folder))
        return replace(
            self._origin,
            ref=self._origin.ref or repository.branch(),
            commit=commit,
            dated=repository.date_of(commit),
            uncommitted_changes=changed,
            folder=folder,
        )

    @cached_property
    def omitted(self) -> tuple[Omission, ...]:
        gaps = (*self._empty_submodules(), *self._lfs_pointers(), *self._lost_files())
        found = {each.path: each for each in (*gaps, *self._listing.omitted)}
        return tuple(found[path] for path in sorted(found))

    @cached_property
    def committed_environments(self) -> tuple[str, ...]:
        """The installed environments that git tracks, or that came in the archive."""
        shipped = self._origin.kind == "archive"
        return tuple(sorted(path for path, tracked in self._listing.environments.items() if tracked or shipped))

    @cached_property
    def cache_key(self) -> str:
        """Names the target, whatever its files hold today. The ref is part of it: a branch may be a stranger's."""
        import hashlib

        identity = (self._origin.location, self._origin.ref, self.tracking.folder if self.tracking else "")
        return hashlib.sha256(ascii(identity).encode()).hexdigest()[:32]

    def working_copy(self) -> Iterator[tuple[str, Path]]:
        """What a sandbox needs: each path in the copy, with the host's file or symlink to put there."""
        for path in (*(file.path for file in self.files), *sorted(self._listing.links)):
            yield path, self.place(path)
        if self.tracking and not self.tracking.folder:
            with suppress(UnavailableError):  # a damaged repository leaves a copy without one
                for path, source in self.tracking.repository.standalone_copy():
                    yield f".git/{path}", source

    def revised(self, changes: Mapping[str, bytes | None], roles: Mapping[str, Role], scratch: Scratch) -> "Snapshot":
        """A copy with files replaced, added or (for None) left out. Each added file needs a role in `roles`."""
        import shutil

        written = {path: content for path, content in changes.items() if content is not None}
        needed = {str(place) for path in written for place in (PurePosixPath(path), *PurePosixPath(path).parents)}
        below = tuple(f"{path}/" for path in written)

        def stays(path: str) -> bool:
            return path not in changes and path not in needed and not path.startswith(below)

        sizes = {path: size for path, size in self._listing.sizes.items() if stays(path)}
        links = [path for path in self._listing.links if stays(path)]
        root = scratch.folder() / self.root.name if changes else self.root
        for path in (*written, *sizes, *links) if changes else ():  # links last, so that nothing is written through one
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            if path in written:
                sizes[path] = (root / path).write_bytes(written[path])
            else:
                shutil.copy(self.place(path), root / path, follow_symlinks=False)
        supplied = {path: "supplied to its author" for path, role in roles.items() if role is Role.VENDORED}
        on_disk, reasons = {} if changes else self._listing.on_disk, self._listing.reasons | supplied
        listing = replace(self._listing, sizes=sizes, links=links, on_disk=on_disk, reasons=reasons)
        known = {path: roles.get(path) or self._roles[path] for path in sizes}
        return Snapshot(root, self.name, listing, known, self._origin, self.tracking)

    def _empty_submodules(self) -> Iterator[Omission]:
        declared = {path.strip("/") for path in settings_in(self.read_text(".gitmodules"), "path")}
        for path in declared.intersection(self._listing.empty_folders):
            yield Omission(path, "a submodule that is not checked out", incomplete=True)

    def _lost_files(self) -> Iterator[Omission]:
        if self.tracking and self.tracking.repository.work_tree:
            with suppress(UnavailableError):
                for path in self.tracking.repository.lost_files(self.tracking.folder):
                    yield Omission(path, "listed in the commit, and missing from the copy", incomplete=True)

    def _lfs_pointers(self) -> Iterator[Omission]:
        for file in self.files:
            if file.size in _LFS_POINTER_SIZES and self.read_bytes(file.path, len(_LFS_POINTER)) == _LFS_POINTER:
                yield Omission(file.path, "a Git LFS pointer in place of the file", incomplete=True)
