"""What a model or a coding agent added by looking deeper. What it proved is among the findings; the rest is here."""

from typing import Literal

from pydantic import Field

from vetrepo.records.journey import Journey
from vetrepo.records.record import Location, Record


class Budget(Record):
    requests: int
    tokens: int
    """Sent and received. Each request sends the whole conversation again."""
    seconds: int


class Proposal(Record):
    """A way to set a part up and start it."""

    serve: tuple[str, ...] = Field(min_length=1)
    """The program and arguments that start the project's own server."""
    commands: tuple[tuple[str, ...], ...] = ()
    """Run first, with no shell: installs, migrations, seeds."""
    variables: dict[str, str] = {}
    files: dict[str, str] = {}
    """New files of settings, by their path in the part. No code."""
    services: tuple[str, ...] = ()
    """Databases to start, such as postgresql. By default, the last attempt's."""
    runtime: str | None = None
    """The interpreter's version, such as 3.9.* or 18.*."""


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
    plans: dict[str, Proposal] = {}
    """The plan for each of them, which `replay` uses again."""
    tool_calls: int = 0
    seconds: float = 0
    budget: Budget | None = None
    """Null for an agent, which keeps its own."""
    requests: int = 0
    tokens: int = 0
    cut_short: str | None = None
    """Why it ended before the model was done."""
