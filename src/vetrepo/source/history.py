"""Who changed which of a snapshot's files, and when."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from vetrepo.errors import UnavailableError
from vetrepo.records.source import Commit, History
from vetrepo.source import limits
from vetrepo.source.discovery import is_regular
from vetrepo.source.snapshot import Snapshot, Tracking

# No path is empty, so an empty field marks where a commit starts. Names and subjects cannot hold a line feed.
_FORMAT = "%x00%H%n%P%n%at%n%aN%n%aE%n%<(300,trunc)%s"
_BOT = re.compile(
    r"\[bot\]|(^|[ ._+-])(ro)?bot(@| <)|<(actions?@github\.com|bot@)"
    r"|^(dependabot|dependabot-preview|renovate|greenkeeper|github[ -]actions?|pre-commit-ci|imgbot|imgbotapp"
    r"|semantic-release|allcontributors|weblate|hosted weblate|travis[ -]ci|jenkins|copybara-service) <",
    re.IGNORECASE,
)


def read_history(snapshot: Snapshot) -> History | None:
    """None when git does not track the target. Only commits and trees are read, so missing blobs do no harm."""
    if snapshot.tracking is None:
        return None
    commits, whole = _log(snapshot.tracking, "--name-only")
    if not whole:  # a clone without old trees still knows its authors and dates
        bare, whole = _log(snapshot.tracking, "--no-patch")
        commits += bare[len(commits) :]
    if not commits:
        return None
    cut_short = not whole or len(commits) > limits.COMMITS or snapshot.tracking.repository.shallow
    newest_first = sorted(commits[: limits.COMMITS], key=lambda commit: commit.date, reverse=True)
    return History(tuple(newest_first), shallow=cut_short)


def _log(tracking: Tracking, detail: str) -> tuple[list[Commit], bool]:
    """The commits that git could read, and whether those were all."""
    from vetrepo.source.git import read_fields

    repository, folder = tracking.repository, tracking.folder
    settings = ["-c", "mailmap.blob=HEAD:.mailmap"]
    if repository.work_tree and is_regular(repository.work_tree / ".mailmap"):
        settings += ["-c", f"mailmap.file={repository.work_tree / '.mailmap'}"]
    options = ["-z", f"--format={_FORMAT}", f"--max-count={limits.COMMITS + 1}", "--date-order", "--no-renames", detail]
    scope = [f"--relative={folder}/", "HEAD", "--", folder] if folder else ["HEAD", "--"]
    commits: list[Commit] = []
    with suppress(UnavailableError):
        with repository.stream(*settings, "log", *options, *scope) as output:
            commits.extend(_parse(read_fields(output)))
        return commits, True
    return commits, False


def _parse(fields: Iterable[bytes]) -> Iterator[Commit]:
    header, paths = b"", list[str]()
    for count, field in enumerate(fields):
        if count > limits.HISTORY_PATHS:
            raise UnavailableError("the history names too many files")
        if not field:
            yield from _commit(header, paths)
            header, paths = b"", []
        elif not header:
            header = field
        else:
            paths.append(sys.intern(os.fsdecode(field if paths else field.removeprefix(b"\n"))))
    yield from _commit(header, paths)


def _commit(header: bytes, paths: list[str]) -> Iterator[Commit]:
    from vetrepo.source.repository import from_timestamp

    if header:
        identifier, parents, seconds, author, email, subject = header.decode(errors="replace").split("\n", 5)
        if date := from_timestamp(seconds):
            is_bot = bool(_BOT.search(f"{author} <{email}>"))
            yield Commit(identifier, author, email, date, subject.rstrip(), is_bot, " " in parents, tuple(paths))
