"""A brief: one track's four sections, each with what it cites. The shape is that of a case pack's response."""

from enum import StrEnum
from typing import Literal

from vetrepo.records.record import Record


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


class Section(Record):
    content: str
    """Plain text, one numbered point a line, the weightiest first. Each line ends with what it cites, in brackets."""
    evidence: tuple[Reference, ...] = ()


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
