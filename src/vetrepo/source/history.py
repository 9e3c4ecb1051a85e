"""Who changed which of a snapshot's files, and when."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from email.utils import parseaddr

from vetrepo.errors import UnavailableError
from vetrepo.records.source import Change, Commit, History
from vetrepo.source import limits
from vetrepo.source.bots import agent_named, is_bot
from vetrepo.source.cosmetic import with_cosmetic_edits_marked
from vetrepo.source.discovery import is_regular
from vetrepo.source.git import read_fields
from vetrepo.source.renames import under_todays_names
from vetrepo.source.repository import from_timestamp
from vetrepo.source.roles import is_code
from vetrepo.source.snapshot import Snapshot, Tracking

# No path is empty, so an empty field marks where a commit starts. Names and subjects cannot hold a line feed.
_FORMAT = "%x00%H%n%P%n%at%n%aN%n%aE%n%(trailers:key=Co-authored-by,valueonly,unfold,separator=%x1f)%n%<(300,trunc)%s"
_SUBMODULE = "160000"  # the mode of an entry that is no file


def read_history(snapshot: Snapshot) -> History | None:
    """None when git does not track the target. Missing blobs cost only the renames that came with edits."""
    if snapshot.tracking is None:
        return None
    commits, whole = read_log(snapshot.tracking, limits.COMMITS + 1)
    if not whole:  # a clone without old trees still knows its authors and dates
        bare, whole = read_log(snapshot.tracking, limits.COMMITS + 1, "--no-patch")
        commits += bare[len(commits) :]
    if not commits:
        return None
    cut_short = not whole or len(commits) > limits.COMMITS or snapshot.tracking.repository.shallow
    followed = under_todays_names(commits[: limits.COMMITS], snapshot.tracking.repository)
    newest_first = sorted(followed, key=lambda commit: commit.date, reverse=True)
    code = {file.path: file.size for file in snapshot.files if is_code(file.path)}
    return History(
        tuple(with_cosmetic_edits_marked(newest_first, code, snapshot.tracking.repository)), shallow=cut_short
    )


def read_log(tracking: Tracking, most: int, detail: str = "--raw") -> tuple[list[Commit], bool]:
    """The newest commits, with the paths of their day, and whether git could read them all."""
    repository, folder = tracking.repository, tracking.folder
    settings = ["-c", "mailmap.blob=HEAD:.mailmap"]
    if repository.work_tree and is_regular(repository.work_tree / ".mailmap"):
        settings += ["-c", f"mailmap.file={repository.work_tree / '.mailmap'}"]
    options = ["-z", f"--format={_FORMAT}", f"--max-count={most}", "--date-order", "--no-renames"]
    scope = [f"--relative={folder}/", "HEAD", "--", folder] if folder else ["HEAD", "--"]
    commits: list[Commit] = []
    with suppress(UnavailableError):
        with repository.stream(*settings, "log", *options, "--no-abbrev", detail, *scope) as output:
            commits.extend(_parse(read_fields(output)))
        return commits, True
    return commits, False


def lines_changed(snapshot: Snapshot, commit: Commit) -> tuple[int, int] | None:
    """Those that it added and those that it deleted. None if the contents are missing."""
    if snapshot.tracking is None:
        return None
    scope = ["--", folder] if (folder := snapshot.tracking.folder) else []
    try:
        table = snapshot.tracking.repository.run("diff-tree", "-r", "--root", "-M", "--numstat", commit.id, *scope)
    except UnavailableError:
        return None
    rows = [row[:2] for line in table.splitlines() if (row := line.split(b"\t"))[1:] and row[0].isdigit()]
    return sum(int(added) for added, _ in rows), sum(int(deleted) for _, deleted in rows)


def _parse(fields: Iterator[bytes]) -> Iterator[Commit]:
    """A change is two fields: `:mode mode id id status`, and the path."""
    header, changes = b"", list[Change]()
    for count, field in enumerate(fields):
        if count > limits.HISTORY_PATHS:
            raise UnavailableError("the history names too many files")
        if not field:
            yield from _commit(header, changes)
            header, changes = b"", []
        elif not header:
            header = field
        elif path := sys.intern(os.fsdecode(next(fields, b""))):
            *modes, before, after, status = field[1:].decode().split()
            if _SUBMODULE not in modes:
                changes.append(Change(path, None if status == "A" else before, None if status == "D" else after))
    yield from _commit(header, changes)


def _commit(header: bytes, changes: list[Change]) -> Iterator[Commit]:
    if header:
        identifier, parents, seconds, author, email, helpers, subject = header.decode(errors="replace").split("\n", 6)
        if date := from_timestamp(seconds):
            bot, merge = is_bot(author, email), " " in parents
            agent = next(filter(None, (agent_named(*parseaddr(it[:300])) for it in helpers.split("\x1f") if it)), None)
            yield Commit(identifier, author, email, date, subject.rstrip(), bot, merge, tuple(changes), agent)
