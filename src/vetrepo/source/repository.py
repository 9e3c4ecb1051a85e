"""Read a target's repository through a shadow: a git folder of ours that borrows its objects and copies its refs.

Git never opens the target's own git folder. So the target's configuration and hooks do not exist for it, there is no
remote to fetch from, whatever it writes lands in the shadow, and it does not matter who owns the target.
"""

import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from vetrepo.errors import UnavailableError
from vetrepo.source import limits
from vetrepo.source.discovery import GitFolders, is_folder, is_regular, read_small, settings_in
from vetrepo.source.git import read_all, require_git, stream_git

_COPIED_FILES = ("packed-refs", "shallow")
_COPIED_FOLDERS = ("refs/heads", "refs/tags", "refs/remotes", "reftable")
_FORMATS = (("refstorage", "reftable", "2.45"), ("objectformat", "sha256", "2.29"))  # and the git that brought each

_LARGE = limits.MIB


class Repository:
    def __init__(self, folders: GitFolders, shadow: Path) -> None:
        self.work_tree = folders.work_tree
        self._folders = folders
        self._shadow = shadow
        self._packed = False
        self._packing = threading.Lock()
        _fill_shadow(folders, shadow)
        borrowed = (folders.shared / "objects").as_posix().replace("\\", "\\\\").replace('"', '\\"')
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("GIT_")},
            "GIT_DIR": str(shadow),
            "GIT_WORK_TREE": str(folders.work_tree or shadow / "objects"),
            "GIT_ALTERNATE_OBJECT_DIRECTORIES": f'"{borrowed}"',
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_CONFIG_GLOBAL": os.devnull,  # the target's attributes could call on a filter that the user defined
            "HOME": str(shadow),  # the same for git before 2.32
            "XDG_CONFIG_HOME": str(shadow),
            "GIT_LITERAL_PATHSPECS": "1",
            "GIT_NO_REPLACE_OBJECTS": "1",
            "GIT_OPTIONAL_LOCKS": "0",
            "GIT_REF_PARANOIA": "0",  # pass over a ref whose commit is missing
        }
        if folders.private != folders.shared and is_folder(folders.private / "reftable"):
            with suppress(UnavailableError):  # `require_readable` tells why
                self._take_worktrees_head()

    def require_readable(self) -> None:
        """Raises `UnavailableError` if there is no git, or if it is too old for the way this repository is stored."""
        require_git()
        for name, value, since in _FORMATS:
            if name in read_small(self._shadow / "config") and not self.ask("rev-parse", "--git-dir"):
                raise UnavailableError(
                    f"This machine's git is too old for a {value} repository. Install git {since} or later."
                )

    def _take_worktrees_head(self) -> None:
        """A reftable keeps HEAD among the refs, so a linked worktree has a table of its own for it."""
        linked = self._shadow / "worktrees" / "linked"
        for path in (self._folders.private / "HEAD", *self._folders.private.glob("reftable/*")):
            _copy(path, linked / path.relative_to(self._folders.private))
        if branch := self.ask("symbolic-ref", "--quiet", "worktrees/linked/HEAD"):
            self.run("symbolic-ref", "--", "HEAD", branch)
        else:
            self.run("update-ref", "--no-deref", "HEAD", "worktrees/linked/HEAD")
        shutil.rmtree(linked.parent)

    def stream(self, *arguments: str, feed: bytes = b"") -> AbstractContextManager[IO[bytes]]:
        return stream_git(arguments, self._environment, feed=feed)

    def run(self, *arguments: str, feed: bytes = b"") -> bytes:
        with self.stream(*arguments, feed=feed) as output:
            return read_all(output)

    def ask(self, *arguments: str) -> str | None:
        """A short answer, or None if git has none."""
        try:
            return self.run(*arguments).decode(errors="replace").strip() or None
        except UnavailableError:
            return None

    @property
    def shallow(self) -> bool:
        return bool(read_small(self._shadow / "shallow"))

    def resolve(self, ref: str) -> str | None:
        """The commit that a branch, tag or id names. A branch that was never checked out counts too."""
        if ref.startswith("-") or "\0" in ref:
            return None
        answers = (self.ask("rev-parse", "--verify", "-q", f"{name}^{{commit}}") for name in (ref, f"origin/{ref}"))
        return next((commit for commit in answers if commit and commit.isalnum()), None)

    def branch(self) -> str | None:
        return self.ask("symbolic-ref", "--quiet", "--short", "HEAD")

    def branches(self) -> list[str]:
        """Most recently changed first."""
        return (
            self.ask("for-each-ref", "--sort=-committerdate", "--format=%(refname:short)", "refs/heads") or ""
        ).split()

    def date_of(self, commit: str) -> datetime | None:
        return from_timestamp(self.ask("log", "-1", "--format=%ct", commit, "--") or "")

    def point_at(self, commit: str) -> None:
        """Make this commit the shadow's HEAD, and forget the work tree."""
        self.work_tree = None
        (self._shadow / "index").unlink(missing_ok=True)
        if self.resolve("HEAD") != commit:
            self.run("update-ref", "--no-deref", "HEAD", commit)

    def list_files(self, folder: str) -> tuple[set[str], set[str]]:
        """Paths from the folder: the tracked ones, and the untracked ones that are not ignored."""
        local_rules = self._folders.shared / "info" / "exclude"
        options = ["--exclude-standard", "--exclude=node_modules/"]
        if is_regular(local_rules):
            options.append(f"--exclude-from={local_rules}")
        listed = self.run("ls-files", "-z", "-t", "--cached", "--others", *options, "--", folder or ".")
        start = len("? ") + len(folder) + bool(folder)
        tracked: set[str] = set()
        untracked: set[str] = set()
        for line in os.fsdecode(listed).split("\0"):
            if path := line[start:].rstrip("/"):
                (untracked if line[0] == "?" else tracked).add(path)
        return tracked, untracked

    def has_edits(self, folder: str) -> bool:
        """Whether tracked files differ from HEAD in more than their mode and line endings."""
        lenient = ("-c", "core.fileMode=false", "-c", "core.autocrlf=input")
        # To look inside a submodule, git would start itself there, under that submodule's own configuration.
        scope = ("--ignore-submodules=all", "--untracked-files=no", "--no-renames")
        return bool(self.ask(*lenient, "status", "--porcelain", *scope, "--", folder or "."))

    def lost_files(self, folder: str) -> list[str]:
        """Tracked files that are not on disk, and that nobody is likely to have deleted: large ones, and those that git
        itself lacks. Their paths are from the folder."""
        listed = (self.ask("ls-files", "-z", "--deleted", "--stage", "--", folder or ".") or "").split("\0")
        entries = [entry.split(maxsplit=3) for entry in listed if entry.startswith("100")]
        sizes = self.sizes(blob for _, blob, *_ in entries)
        lost = (path for _, blob, _, path in entries if sizes.get(blob, _LARGE + 1) > _LARGE)
        return [path.removeprefix(f"{folder}/") for path in lost]

    def sizes(self, blobs: Iterable[str]) -> dict[str, int]:
        """Of those that git has."""
        rows = self.run("cat-file", "--batch-check", feed=feed).decode().splitlines() if (feed := _lines(blobs)) else ()
        return {blob: int(size[0]) for blob, kind, *size in map(str.split, rows) if kind == "blob"}

    def contents(self, blobs: Iterable[str], budget: int = 64 * limits.MIB) -> dict[str, bytes]:
        """Without the missing, the large and those past the budget. Git's own diffs stop at the first missing one."""
        wanted, found = [], dict[str, bytes]()
        with suppress(UnavailableError):
            for blob, size in self.sizes(blobs).items():
                if size <= min(_LARGE, budget):
                    wanted.append(blob)
                    budget -= size
            if wanted:
                with self.stream("cat-file", "--batch", "--buffer", feed=_lines(wanted)) as output:
                    while len(header := output.readline().split()) == 3:
                        found[header[0].decode()] = output.read(int(header[2]) + 1)[:-1]
        return found

    def standalone_copy(self) -> Iterator[tuple[str, Path]]:
        """The files of a git folder that needs no other: all commits and trees, and the contents of HEAD alone."""
        with self._packing:
            if not self._packed:
                self._pack()
                self._packed = True
        for path in sorted(self._shadow.rglob("*")):
            if path.is_file():
                yield path.relative_to(self._shadow).as_posix(), path

    def staged(self, folder: str) -> bytes:
        """Each tracked file's mode, blob and line endings, as `ls-files -z --stage --eol` gives them."""
        self._require_an_index()
        # Only for `--deleted` does git enter the work tree, where the line endings are to be seen.
        return self.run("ls-files", "-z", "--stage", "--eol", "--deleted", "--", folder or ".")

    def _require_an_index(self) -> None:
        if not (self._shadow / "index").exists():
            self.run("read-tree", "HEAD")

    def _pack(self) -> None:
        self._require_an_index()
        listing = ("rev-list", "--objects", "--no-object-names", "--missing=allow-any")
        objects = self.run(*listing, "--filter=blob:none", "--all") + self.run(*listing, "HEAD^{tree}")
        self.run("pack-objects", "--quiet", "--window=0", str(self._shadow / "objects/pack/pack"), feed=objects)


def from_timestamp(seconds: str) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(seconds), UTC)
    except (ValueError, OverflowError, OSError):
        return None


def _lines(blobs: Iterable[str]) -> bytes:
    return "".join(f"{blob}\n" for blob in dict.fromkeys(blobs)).encode()


def _fill_shadow(folders: GitFolders, shadow: Path) -> None:
    (shadow / "objects" / "pack").mkdir(parents=True)
    (shadow / "refs").mkdir()
    (shadow / "refs" / ".keep").touch()  # git requires the folder, and a copy carries only files
    for name in _COPIED_FILES:
        _copy(folders.shared / name, shadow / name)
    for name in _COPIED_FOLDERS:
        if is_folder(folders.shared / name) and is_folder((folders.shared / name).parent):
            for parent, _, files in os.walk(folders.shared / name):
                for path in (Path(parent, file) for file in files):
                    _copy(path, shadow / path.relative_to(folders.shared))
    for path in (folders.private / "HEAD", folders.private / "index", *folders.private.glob("sharedindex.*")):
        _copy(path, shadow / path.name)
    (shadow / "config").write_bytes(_storage_format(read_small(folders.shared / "config")).encode())


def _storage_format(config: str) -> str:
    """A configuration that says only how the repository is stored."""
    extensions = [f"\t{name} = {value}\n" for name, value, _ in _FORMATS if value in settings_in(config.lower(), name)]
    core = f"[core]\n\trepositoryformatversion = {int(bool(extensions))}\n\tlogallrefupdates = false\n"
    core += "\tlongpaths = true\n"
    return core + ("[extensions]\n" + "".join(extensions) if extensions else "")


def _copy(source: Path, destination: Path) -> None:
    if is_regular(source):
        with suppress(PermissionError):
            status = source.stat()
            destination.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, destination)
            os.utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns))  # git weighs entries by the index's age
