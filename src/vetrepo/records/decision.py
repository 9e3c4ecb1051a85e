"""What a reader needs in order to decide: the advice, the repairs, a first week, and what to ask."""

from enum import StrEnum

from pydantic import Field

from vetrepo.records.record import Record


class Phase(StrEnum):
    BEFORE = "before"  # the deal: have it done, or allow for it in the price
    SOON = "soon"
    LATER = "later"


class Repair(Record):
    """One job. It answers all the findings of its rules, so that no work is counted twice."""

    title: str
    phase: Phase
    found: tuple[str, ...]
    """What calls for it: one fact for each of its `rules`."""
    fix: str
    """For the first of them."""
    rules: tuple[str, ...]
    low_days: float
    high_days: float
    """One developer's working days. Both come from a rule of thumb, and are no quote."""
    method: str
    """The sum that gave them."""
    evidence: tuple[str, ...]


class Task(Record):
    text: str
    evidence: tuple[str, ...] = ()
    rule: str | None = None
    """Of the findings that it states, if it does."""


class Day(Record):
    goal: str
    tasks: tuple[Task, ...]


class Query(Record):
    """Something to ask the seller, the candidate or the maintainer."""

    question: str
    because: str
    evidence: tuple[str, ...] = ()
    rule: str | None = None
    """Of the finding that prompts it, if one does."""


class DayRate(Record):
    amount: float = Field(gt=0, lt=10**10)
    currency: str = Field(default="", max_length=4)
    """As the user wrote it: `€`, `USD`, or nothing."""


class Advice(StrEnum):
    PROCEED = "proceed"
    RENEGOTIATE = "renegotiate"
    STOP = "stop"
    UNDECIDED = "undecided"  # too little was seen


class Decision(Record):
    advice: Advice | None = None
    """About the code: a person decides. Null with `--for hiring`."""
    reasons: tuple[Task, ...] = ()
    """The two or three facts that decide the advice."""
    conditions: tuple[str, ...] = ()
    """What would change it."""
    repairs: tuple[Repair, ...]
    """In the order in which to do them."""
    first_week: tuple[Day, ...]
    questions: tuple[Query, ...]
    day_rate: DayRate | None = None
    """Only if the user gave one. Without it, no report speaks of money."""
