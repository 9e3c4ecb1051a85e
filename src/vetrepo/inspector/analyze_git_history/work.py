"""Which commits really wrote the code. Padding a history with empty or trivial ones must earn nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from vetrepo.records.files import Role
from vetrepo.records.source import Change, Commit
from vetrepo.source import Snapshot
from vetrepo.source.cosmetic import PROSE
from vetrepo.source.roles import is_code
from vetrepo.text import decode

FEWEST_LINES = 3
ENOUGH = 40  # once so many commits have proved real, older ones are judged by their paths
_MOST_READ = 3000
_MOST_FILES = 6  # of one commit
_BATCH = 80

_NOT_LETTERS = re.compile(r"[^\w\n]+|[\d_]+")


def code_commits(snapshot: Snapshot, commits: Sequence[Commit]) -> list[Commit]:
    """Those that added a few lines of product or test code which are still there, and which no later commit claims.

    Lines are compared without comments, strings, numbers and punctuation, so that neither a bumped counter nor a new
    layout is new code.
    """
    code = {file.path for file in snapshot.files if file.role in (Role.PRODUCT, Role.TEST) and is_code(file.path)}
    edits = ((commit, [change for change in commit.edits if change.path in code]) for commit in commits)
    candidates = [(commit, changes[:_MOST_FILES]) for commit, changes in edits if changes]
    standing = cache(lambda path: _essence(snapshot.read_text(path)))
    claimed: set[str] = set()
    real: list[Commit] = []
    for place, (commit, changes, blobs) in enumerate(_with_contents(snapshot, candidates[:_MOST_READ]), 1):
        readable = [c for c in changes if c.after in blobs and (c.before is None or c.before in blobs)]
        lines = {line for change in readable for line in _added(change, blobs) & standing(change.path)} - claimed
        claimed |= lines
        if len(lines) >= FEWEST_LINES or not readable:  # a gap in our copy is not the project's fault
            real.append(commit)
        if len(real) >= ENOUGH:
            return real + [commit for commit, _ in candidates[place:]]
    return real


def uploaded_share(commits: Sequence[Commit], work: Iterable[Commit], sizes: Mapping[str, int]) -> float:
    """The largest share of the code that one commit created, and that no other code commit has changed."""
    origin = {change.path: commit.id for commit in commits for change in commit.changes if not change.before}
    edited = {change.path for commit in work for change in commit.edits if origin.get(change.path) != commit.id}
    untouched: Counter[str] = Counter()
    for path in (sizes.keys() & origin.keys()) - edited:
        untouched[origin[path]] += sizes[path]
    return max(untouched.values(), default=0) / (sum(sizes.values()) or 1)


def _with_contents(
    snapshot: Snapshot, candidates: Sequence[tuple[Commit, list[Change]]]
) -> Iterator[tuple[Commit, list[Change], dict[str, bytes]]]:
    for start in range(0, len(candidates), _BATCH):
        batch = candidates[start : start + _BATCH]
        ids = (blob for _, changes in batch for change in changes for blob in (change.before, change.after) if blob)
        blobs = snapshot.tracking.repository.contents(ids) if snapshot.tracking else {}
        yield from ((commit, changes, blobs) for commit, changes in batch)


def _added(change: Change, blobs: Mapping[str, bytes]) -> set[str]:
    old, new = (set(decode(blobs.get(blob or "", b"")).split("\n")) for blob in (change.before, change.after))
    came, went = ({line for raw in lines for line in _essence(raw)} for lines in (new - old, old - new))
    return came - went


def _essence(source: str) -> set[str]:
    return set(_NOT_LETTERS.sub("", PROSE.sub("", source)).split("\n")) - {""}
