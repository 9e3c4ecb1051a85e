"""What reading the code as a reviewer would records: patterns seen in it, and a portrait of the project."""

from typing import Literal

from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import Facts
from vetrepo.records.journey import Journey
from vetrepo.records.record import Location, Record

WITHHELD = "[withheld]"  # stands for what `--no-code` leaves out


class Sighting(Record):
    kind: str
    """The check that saw it, which is also the name of the rule that reports it: `swallowed-error`."""
    location: Location | None = None
    commit: str | None = None
    within: str = ""
    """The function or route in which it lies, else its file."""
    subject: str = ""
    detail: str = ""
    """Each kind's rule has a sentence with places for `within`, `subject` and `detail`."""
    about: str = ""
    """The route, page or table, by which a run and a reading know the same fault: `PUT /api/posts/{id}`."""
    quote: str | None = None
    severity: Severity | None = None
    """Where it calls for another than the check's."""
    journey: Journey | None = None
    """Of a fault that a run showed."""


class Remark(Record):
    """One thing that the project says of itself, or that it is seen to have."""

    topic: Literal[
        "purpose",
        "promise",
        "plan",
        "issue",
        "release",
        "commit",
        "module",
        "route",
        "command",
        "store",
        "practice",
        "page",
        "table",
        "service",
    ]
    text: str
    location: Location | None = None
    commit: str | None = None
    quote: str | None = None


class ReviewFacts(Facts):
    TOOL = "review_code"

    name: str
    shape: Literal["application", "program", "library", "service"]
    """Older assessments call an application a service."""
    frameworks: tuple[str, ...] = ()
    files_read: int
    files: int
    """Of product code in Python, JavaScript and TypeScript. One too large or too deep to parse is not read."""
    routes_read: int = 0
    counts: dict[str, int]
    """Sightings of each kind."""
    sightings: tuple[Sighting, ...]
    """The first few of each kind."""
    portrait: tuple[Remark, ...] = ()
    crashed: tuple[str, ...] = ()
    """Checks that failed, by our fault."""
