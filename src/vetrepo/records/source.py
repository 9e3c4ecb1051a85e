"""Where a target came from, what is absent from it, and its history."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Origin:
    kind: Literal["folder", "git", "archive"]  # `git` is a commit written out; `folder` is what lay on disk
    location: str  # a path or a URL, without credentials
    ref: str | None = None  # the branch, tag or commit asked for, else the current branch
    commit: str | None = None
    dated: datetime | None = None  # of the commit, else of an archive's newest member
    uncommitted_changes: bool = False
    folder: str = ""  # where the target lies in its repository, when not at the root


@dataclass(frozen=True, slots=True)
class Omission:
    """A file or a whole folder that is not among a snapshot's files."""

    path: str
    reason: str
    incomplete: bool = False  # it belongs to the project, so a failure may be due to its absence


class Change(NamedTuple):
    """What a commit did to one file. A file that was only moved has the same content before and after."""

    path: str  # from the target's root, under the name that the file has today
    before: str | None  # the id of its content; None if the commit created it
    after: str | None  # None if the commit deleted it


@dataclass(frozen=True, slots=True)
class Commit:
    id: str
    author: str
    email: str
    date: datetime  # when it was authored, in UTC
    subject: str
    is_bot: bool
    is_merge: bool
    changes: tuple[Change, ...]  # a merge has none
    agent: str | None = None  # a coding agent that it names as its co-author
    cosmetic: frozenset[Change] = frozenset()  # the changes that left the code as it was, such as a formatter's

    @property
    def edits(self) -> list[Change]:
        """The changes that did more than move, tidy or delete a file."""
        return [it for it in self.changes if it.after not in (None, it.before) and it not in self.cosmetic]

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(change.path for change in self.changes)


@dataclass(frozen=True)
class History:
    commits: tuple[Commit, ...]  # newest first
    shallow: bool  # older commits exist and were not read
