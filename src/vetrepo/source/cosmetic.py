"""Edits that leave the code as it was: a formatter's, a licence header, line endings, sorted or moved imports."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from vetrepo.records.source import Change, Commit
from vetrepo.source.blobs import read_blobs
from vetrepo.text import decode

if TYPE_CHECKING:
    from vetrepo.source.repository import Repository

_NEWEST, _WIDEST = 100, 200  # commits to sample
_SAMPLE = 2  # files of each, the smallest
_MOST_EDITS = 2500  # to read in the commits whose sample was cosmetic
_BATCH = 500

_STRING = r""""(?:\\.|[^"\\\n]){0,999}"|'(?:\\.|[^'\\\n]){0,999}'"""
_BLOCK = r'''(?s:""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|<!--.*?(?:-->|\Z)|(?<![^\s{(;])/\*.*?(?:\*/|\Z))'''
PROSE = re.compile(rf"{_BLOCK}|({_STRING})|(?:#|//).*")
"""Comments and strings in most languages. A string on one line is the first group."""
_IMPORT = re.compile(
    r"^[ \t]*(?:(?:from \S+ )?import\b(?: type| \w+,)? ?(?:\([^()]*\)|\{[^{}]*\})?|package |use [\w\\:]+|using [\w.]+;).*",
    re.MULTILINE,
)
_LAYOUT = re.compile(r"[^\w+*/%<>=!&^-]+")


def without_cosmetic_edits(
    commits: Sequence[Commit], code: Mapping[str, int], repository: "Repository"
) -> list[Commit]:
    """Each such edit then looks like a move. `commits` come newest first, and `code` has the size of each code file.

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
    return [
        replace(commit, changes=tuple(c._replace(before=c.after) if c in cosmetic else c for c in commit.changes))
        if cosmetic.intersection(commit.changes)
        else commit
        for commit in commits
    ]


def _cosmetic(edits: Sequence[Change], repository: "Repository") -> Iterator[Change]:
    for start in range(0, len(edits), _BATCH):
        batch = edits[start : start + _BATCH]
        blobs = read_blobs(repository, (blob for change in batch for blob in (change.before, change.after) if blob))
        gist = {blob: _gist(content) for blob, content in blobs.items()}
        yield from (change for change in batch if gist.get(change.before or "", 0) == gist.get(change.after or "", 1))


def _gist(content: bytes) -> str:
    """Its words and operators, in order."""
    code = PROSE.sub(r"\1", decode(content).replace("\r", "\n"))
    return _LAYOUT.sub("", _IMPORT.sub("", code)).lower()
