"""Edits that leave the code as it was: a formatter's, a licence header, line endings, sorted or moved imports."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq

from vetrepo.records.source import Change, Commit
from vetrepo.source.repository import Repository

_NEWEST, _WIDEST = 100, 200  # commits to sample
_SAMPLE = 2  # files of each, the smallest
_MOST_EDITS = 2500  # to read in the commits whose sample was cosmetic
_BATCH = 500
_HEADER_LINES, _GLANCE_LINES = 30, 40
_CUT_OFF = 100  # characters at the end of a glance, which may have stopped within an import

# Each way begins with a plain character, which makes the search several times as fast.
_STRING = r""""(?:\\.|[^"\\\n]){0,999}"|'(?:\\.|[^'\\\n]){0,999}'"""
_BLOCK = r"""\"""(?s:.*?)(?:\"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)|<!--(?s:.*?)(?:-->|\Z)"""
PROSE = re.compile(rf"{_BLOCK}|/(?<![^\s{{(;]/)\*(?s:.*?)(?:\*/|\Z)|{_STRING}|#.*|//.*")
"""Comments and strings, in most languages."""
_IMPORT = re.compile(
    r"\n[ \t]*+(?:(?:from \S+ )?import\b(?: type| \w+,)? ?(?:\([^()]*\)|\{[^{}]*\})?"
    r"|package |use [\w\\:]+|using [\w.]+;).*"
)
_LAYOUT = b" \t\n\f()[]{},;:.'\"`\\|\xef\xbb\xbf"


def with_cosmetic_edits_marked(
    commits: Sequence[Commit], code: Mapping[str, int], repository: Repository
) -> list[Commit]:
    """`commits` come newest first, and `code` has the size of each code file.

    To read every edit would take minutes. Those that mislead are the newest, and the ones that touch many files.
    """
    edits = [
        sorted(found, key=lambda change: code[change.path])
        for commit in commits
        if (found := [c for c in commit.changes if c.path in code and c.before and c.after not in (None, c.before)])
    ]
    sampled = edits[:_NEWEST] + sorted(edits[_NEWEST:], key=len, reverse=True)[:_WIDEST]
    cosmetic = set(_cosmetic([change for each in sampled for change in each[:_SAMPLE]], repository))
    rest = [change for each in sampled if cosmetic.intersection(each[:_SAMPLE]) for change in each[_SAMPLE:]]
    cosmetic.update(_cosmetic(rest[:_MOST_EDITS], repository))
    marked = ((commit, cosmetic.intersection(commit.changes)) for commit in commits)
    return [replace(commit, cosmetic=frozenset(changes)) if changes else commit for commit, changes in marked]


def _cosmetic(edits: Sequence[Change], repository: Repository) -> Iterator[Change]:
    for start in range(0, len(edits), _BATCH):
        batch = edits[start : start + _BATCH]
        blobs = repository.contents(blob for change in batch for blob in (change.before, change.after) if blob)
        for change in batch:
            old, new = blobs.get(change.before or ""), blobs.get(change.after or "")
            if old is not None and new is not None and _is_same_code(old, new):
                yield change


def _is_same_code(old: bytes, new: bytes) -> bool:
    """Most edits are real, and the first lines that differ show it. Near the top, they may lie within a header."""
    lines = old.splitlines(), new.splitlines()
    alike = sum(1 for _ in takewhile(bool, map(eq, *lines)))
    start = alike if alike > _HEADER_LINES else 0
    one, other = (_gist(each[start : alike + _GLANCE_LINES]) for each in lines)
    sure = max(0, min(len(one), len(other)) - _CUT_OFF)
    return one[:sure] == other[:sure] and _gist(lines[0]) == _gist(lines[1])


def _gist(lines: Sequence[bytes]) -> bytes:
    """Its words and operators, in order."""
    code = PROSE.sub(_if_a_string, b"\n".join([b"", *lines]).decode("latin-1"))
    return _IMPORT.sub("", code).encode("latin-1").translate(None, _LAYOUT).lower()


def _if_a_string(prose: re.Match[str]) -> str:
    return prose[0] if prose[0][0] in "\"'" and prose[0][:3] != prose[0][0] * 3 else ""
