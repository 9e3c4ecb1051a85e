"""Follow each file through its renames, at a cost that does not grow with the size of old files."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from vetrepo.records.source import Change, Commit
from vetrepo.source.repository import Repository
from vetrepo.source.roles import is_code

_SIMILAR = 0.5  # of the lines, as in git
_MOST_PAIRS = 2500  # to compare in one commit
_MOST_BLOBS = 3000  # to compare in all, the newest first


@dataclass
class _Moves:
    """One commit's deleted and created files, as they get paired."""

    gone: list[Change]
    new: list[Change]
    source_of: dict[str, Change] = field(default_factory=dict)  # by the new path

    def pair_by(self, key: Callable[[Change], object]) -> None:
        """Pair the files that share a key with each other and with no third."""
        groups: dict[object, list[Change]] = defaultdict(list)
        for change in (*self.gone, *self.new):
            groups[key(change)].append(change)
        self._take([(pair[0], pair[1]) for pair in groups.values() if [bool(c.after) for c in pair] == [False, True]])

    def pair_similar(self, blobs: Mapping[str, bytes]) -> None:
        lines = {c: set(map(bytes.strip, blobs.get(_content(c), b"").splitlines())) for c in (*self.gone, *self.new)}
        shares = {
            (old, new): len(lines[old] & lines[new]) / max(len(lines[old]), len(lines[new]), 1)
            for old in self.gone
            for new in self.new
        }
        self._take(sorted((pair for pair in shares if shares[pair] >= _SIMILAR), key=lambda pair: -shares[pair]))

    def _take(self, pairs: Sequence[tuple[Change, Change]]) -> None:
        taken: set[Change] = set()
        for old, new in pairs:
            if taken.isdisjoint((old, new)):
                taken.update((old, new))
                self.source_of[new.path] = old
        self.gone = [change for change in self.gone if change not in taken]
        self.new = [change for change in self.new if change not in taken]


def under_todays_names(commits: Sequence[Commit], repository: Repository) -> Iterator[Commit]:
    """Each commit must come before its parents."""
    today: dict[str, str] = {}
    moves = _moves(commits, repository)
    for commit in commits:
        sources = moves[commit.id].source_of if commit.id in moves else {}
        if not sources and today.keys().isdisjoint(commit.paths):
            yield commit
            continue
        left = {old.path: today.get(new, new) for new, old in sources.items()}
        changes = tuple(
            Change(today.get(path, path), sources[path].before if path in sources else before, after)
            for path, before, after in commit.changes
            if path not in left
        )
        yield replace(commit, changes=changes)
        today |= left


def _moves(commits: Sequence[Commit], repository: Repository) -> dict[str, _Moves]:
    """The same content or the same name settles most. Only code that is left over is read and compared."""
    moves, unsettled, blobs = {}, [], list[str]()
    for commit in commits:
        if gone := [change for change in commit.changes if not change.after]:
            moves[commit.id] = found = _Moves(gone, [change for change in commit.changes if not change.before])
            for key in (_content, _last_two_names, lambda change: posixpath.basename(change.path)):
                if found.gone and found.new:
                    found.pair_by(key)
            found.gone, found.new = ([c for c in side if is_code(c.path)] for side in (found.gone, found.new))
            if 0 < len(found.gone) * len(found.new) <= _MOST_PAIRS and len(blobs) < _MOST_BLOBS:
                unsettled.append(found)
                blobs += map(_content, (*found.gone, *found.new))
    contents = repository.contents(blobs)
    for found in unsettled:
        found.pair_similar(contents)
    return moves


def _content(change: Change) -> str:
    return change.after or change.before or ""


def _last_two_names(change: Change) -> tuple[str, ...]:
    return tuple(change.path.split("/")[-2:])
