"""Clones: runs of six or more lines that occur more than once, spacing and comments aside."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import pairwise

from vetrepo.records.code import Clone, Duplication, Span

_RUN = 6  # the Software Improvement Group's threshold
_CLONES_KEPT = 20
_COPIES_KEPT = 10

Prints = Sequence[tuple[int, int]]  # (line, checksum)
Place = tuple[str, int]  # a file, and a position in its prints


def find_duplication(files: Mapping[str, Prints]) -> Duplication:
    windows = {path: _windows(files[path]) for path in sorted(files)}
    counts = Counter(window for found in windows.values() for window in found)
    places: dict[int, list[Place]] = defaultdict(list)
    for path, found in windows.items():
        for position, window in enumerate(found):
            if counts[window] > 1 and _is_apart(places[window], path, position):
                places[window].append((path, position))
    groups = [copies for copies in places.values() if len(copies) > 1]
    cloned = {(path, position + step) for copies in groups for path, position in copies for step in range(_RUN)}
    largest = nsmallest(_CLONES_KEPT, _longest_runs(groups, windows), key=lambda run: (-run[0], run[1]))
    return Duplication(
        share=round(len(cloned) / (sum(map(len, files.values())) or 1), 4),
        lines=len(cloned),
        clones=tuple(_clone(length, copies, files) for length, copies in largest),
    )


def _windows(prints: Prints) -> list[int]:
    checksums = [checksum for _, checksum in prints]
    return list(map(hash, zip(*(checksums[step:] for step in range(_RUN)), strict=False)))


def _is_apart(earlier: list[Place], path: str, position: int) -> bool:
    """A run of identical lines matches itself one line further on. That is no copy."""
    return not earlier or earlier[-1][0] != path or earlier[-1][1] + _RUN <= position


def _longest_runs(groups: list[list[Place]], windows: Mapping[str, list[int]]) -> Iterator[tuple[int, list[Place]]]:
    """Grow each group for as long as all its copies agree. A group inside a reported run is passed over."""
    reported: set[Place] = set()
    for copies in groups:
        if copies[0] in reported:
            continue
        gaps = [b[1] - a[1] for a, b in pairwise(copies) if a[0] == b[0]]
        room = min([len(windows[path]) - position for path, position in copies] + [gap - _RUN + 1 for gap in gaps])
        length = 1
        while length < room and len({windows[path][position + length] for path, position in copies}) == 1:
            length += 1
        reported.update((path, position + step) for path, position in copies for step in range(length))
        yield length + _RUN - 1, copies


def _clone(length: int, copies: list[Place], files: Mapping[str, Prints]) -> Clone:
    spans = (Span(path, files[path][start][0], files[path][start + length - 1][0]) for path, start in copies)
    return Clone(length, tuple(spans)[:_COPIES_KEPT])
