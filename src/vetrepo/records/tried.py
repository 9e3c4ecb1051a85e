"""Each page, operation, table and example that we tried, and what came of it."""

from enum import StrEnum
from typing import Literal

from vetrepo.records.record import Location, Record


class Outcome(StrEnum):
    WORKS = "works"
    BROKEN = "broken"
    BLOCKED = "blocked"  # by an outside service
    NOT_REACHED = "not_reached"  # we could not get to it, or sent it bad input


class Tried(Record):
    outcome: Outcome
    note: str = ""
    """Why, in our own words, unless it works. It quotes nothing that the application printed."""
    needs: str | None = None
    """The outside service that blocks it."""
    location: Location | None = None
    evidence: tuple[str, ...] = ("use_application",)


class Page(Tried):
    path: str

    @property
    def about(self) -> str:
        return self.path


class Operation(Tried):
    method: str
    path: str

    @property
    def about(self) -> str:
        return f"{self.method} {self.path}"


class Table(Tried):
    name: str


class Example(Tried):
    """One of the README's, at `location`."""

    title: str


class Use(Record):
    """What came of using it, in short."""

    outcome: Literal["works", "partly", "broken", "not_determined"]
    pages: tuple[Page, ...] = ()
    operations: tuple[Operation, ...] = ()
    examples: tuple[Example, ...] = ()
