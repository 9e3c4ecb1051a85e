"""Many repositories: what is asked of each, and what a ranking keeps of it."""

from datetime import date, datetime
from typing import Literal

from pydantic import ConfigDict, Field

from vetrepo.records.assessment import Reader, Score, Tests
from vetrepo.records.decision import Advice
from vetrepo.records.record import Record


class Starter(Record):
    """The code that every candidate was given, as digests that ignore comments and formatting."""

    files: tuple[str, ...]
    tests: tuple[str, ...]
    lines: tuple[str, ...]
    functions: tuple[str, ...] = ()


class Terms(Record):
    """How to assess. They are the same for everyone in a ranking."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    scorer: str
    """The versions of vetrepo and its rubric. A worker that has others refuses the work."""
    network: str
    allow_hosts: tuple[str, ...] = ()
    run: bool = True
    quick: bool = False
    reader: Reader | None = None
    model: str = "none"
    budget: int | None = None
    """The requests of an investigation, if there is to be one."""
    requirements: tuple[str, ...] = ()
    top: int = 10
    timeout: float = 1800
    starter: Starter | None = None
    reviewer_tests: dict[str, bytes] = Field(default={}, repr=False)
    """By their paths from a project's root."""


class Candidate(Record):
    name: str
    target: str = Field(repr=False)  # a URL may hold a password
    ref: str | None = None


class Assignment(Record):
    candidate: Candidate
    terms: Terms
    wanted: tuple[Literal["assessment", "functions"], ...] = ("assessment",)


class OwnWork(Record):
    """What a submission adds to the starter."""

    lines: int
    """Of product and test code, that are nowhere in the starter."""
    supplied_files: int
    supplied_tests: int


class ReviewerRun(Record):
    """How a submission did on the reviewer's own tests."""

    passed: int
    found: int
    """Less than were written where a test file did not load."""
    decided: bool
    """False when our environment kept them from running, which says nothing of the submission."""
    summary: str


class Mark(Record):
    name: str
    value: float | None
    provisional: bool


class Figures(Record):
    """What a ranking shows of one assessment."""

    score: Score
    """The rubric's."""
    model_score: Score | None
    model: str | None
    reader: Reader | None
    marks: tuple[Mark, ...]
    cap: str | None
    """The fact that holds the rubric's score down, if one does."""
    sentence: str
    advice: Advice | None = None
    works: str | None = None
    """Of its pages and operations: `21 of 24 operations work`."""
    edited_by: str | None = None
    red_flags: tuple[str, ...]
    searched_for_red_flags: bool = True
    may_hold_data: bool = False
    """It is more than libraries, and the search does not show who can reach its data."""
    top_facts: tuple[str, ...]
    tests: Tests
    tests_are_hollow: bool = False
    """They pass, and prove nothing."""
    ran: bool
    coverage_percent: float | None
    languages: tuple[str, ...]
    product_lines: int | None
    risky_functions: int | None
    vulnerabilities: int | None
    license: str | None
    bus_factor: int | None
    last_commit: date | None
    commit: str | None
    assessed: datetime
    requirements: tuple[Literal["met", "not_met", "not_checked"], ...] = ()
    own_work: OwnWork | None = None
    reviewer_run: ReviewerRun | None = None


class Outcome(Record):
    """What came of an assignment: a problem, or else the files to save and their figures."""

    problem: str | None = None
    figures: Figures | None = None
    files: dict[str, str] = Field(default={}, repr=False)
    cpu_seconds: float = 0


class Entry(Record):
    """One repository in a ranking, as `entry.json` holds it."""

    version: Literal[1] = 1
    name: str
    target: str
    ref: str | None = None
    fingerprint: str = ""
    """Of the terms, and of a local target's files. A rerun keeps the entry for as long as this stays the same."""
    report: str | None = None
    """Its folder, from the ranking's."""
    problem: str | None = None
    figures: Figures | None = None
    cpu_seconds: float = 0
