"""A brief: one track's four sections, each with what it cites. The shape is that of a case pack's response."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from vetrepo.records.record import Record
from vetrepo.text import one_line

_LONGEST = 1200


class Track(StrEnum):
    DIAGNOSE = "diagnose"
    INTENT = "intent"
    PLAN = "plan"


SECTIONS: dict[Track, tuple[str, ...]] = {
    Track.DIAGNOSE: ("project_summary", "what_works", "what_is_broken", "recommendations"),
    Track.INTENT: ("project_summary", "original_intent", "current_state", "drift_analysis"),
    Track.PLAN: ("project_summary", "bottlenecks", "scaling_plan", "migration_steps"),
}


class Reference(Record):
    type: Literal["file", "commit", "doc", "test", "config", "other"]
    ref: str
    """`path`, `path:line`, a commit's hash, or for `other` the id of a piece of evidence, such as a run."""
    quote: str | None = None
    """Words that stand there, exactly."""


class Point(Record):
    """One line of a brief."""

    text: str
    references: tuple[Reference, ...] = ()
    label: str | None = None
    """What `text` begins with, where that is a fault's weight, or `Model`."""
    rule: str | None = None
    """The check that found the fault."""

    @property
    def cited(self) -> str:
        names = {"commit": "commit ", "other": "evidence "}
        return one_line(", ".join(names.get(each.type, "") + each.ref for each in self.references), _LONGEST)


class Section(Record):
    content: str
    """Plain text, one numbered point a line, the weightiest first. Each line ends with what it cites, in brackets."""
    evidence: tuple[Reference, ...] = ()
    points: tuple[Point, ...] = ()
    """The same as data. An older assessment has none."""

    @classmethod
    def of(cls, points: Iterable[Point]) -> "Section":
        """With nothing said twice."""
        chosen = tuple(dict.fromkeys(points))
        return cls(
            content="\n".join(f"{number}. {it.text} [{it.cited}]" for number, it in enumerate(chosen, 1)),
            evidence=tuple(dict.fromkeys(each for point in chosen for each in point.references)),
            points=chosen,
        )


class Brief(Record):
    track: Track
    sections: dict[str, Section]


class LoggedCommit(Record):
    """A commit as a case pack's `history.json` lists it."""

    hash: str
    author: str = ""
    date: str = ""
    """In ISO 8601."""
    message: str = ""
    files_changed: tuple[str, ...] = ()
