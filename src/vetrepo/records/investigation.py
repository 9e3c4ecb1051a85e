"""What a model or a coding agent added by looking deeper. What it proved is among the findings; the rest is here."""

from typing import Literal

from vetrepo.records.journey import Journey
from vetrepo.records.record import Location, Record


class Budget(Record):
    requests: int
    tokens: int
    """Sent and received. Each request sends the whole conversation again."""
    seconds: int


class Quote(Location):
    quote: str
    """Words that stand at that line."""


class ModelFinding(Record):
    """A model's own words. They move no score."""

    title: str
    why: str
    severity: Literal["critical", "high", "medium", "low"]
    places: tuple[Quote, ...]
    journey: Journey | None = None
    """As our driver saw it on a fresh start."""
    proved_as: str | None = None
    """The rule of the finding that its journey proved. Null if it was only read."""


class Requirement(Record):
    text: str
    """In the assignment's words."""
    status: Literal["met", "not_met", "not_checked"] = "not_checked"
    journey: Journey | None = None


class ToolUse(Record):
    tool: str
    arguments: str
    """As JSON."""
    reply: str
    seconds: float


class Investigation(Record):
    by: str
    """The model, or the agent's program."""
    findings: tuple[ModelFinding, ...] = ()
    dropped: int = 0
    """Findings that a second look did not uphold, or that the code contradicts."""
    requirements: tuple[Requirement, ...] = ()
    started: tuple[str, ...] = ()
    """The sub-projects that its plans started, where ours did not."""
    tool_calls: int = 0
    seconds: float = 0
    budget: Budget | None = None
    """Null for an agent, which keeps its own."""
    requests: int = 0
    tokens: int = 0
    cut_short: str | None = None
    """Why it ended before the model was done."""
