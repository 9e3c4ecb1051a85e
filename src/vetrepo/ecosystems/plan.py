"""What is to be done to a sub-project, as data. Anything may propose a plan, and `executor.py` runs it."""

from typing import Annotated, Literal

from pydantic import Field

from vetrepo.records.record import Record
from vetrepo.records.running import Help, StartedBy


class _Step(Record):
    help: Help | None = None
    """What the project is given by this step."""


class _Command(_Step):
    command: str | tuple[str, ...]
    """A shell line, or a program and its arguments."""
    folder: str | None = None
    """Inside the sandbox; by default the sub-project's."""
    env: dict[str, str] = {}
    source: str | None = None
    """The project's file that it came from."""


class Run(_Command):
    do: Literal["run"] = "run"
    purpose: str = ""
    success: str = ""
    """What to say if it works; by default the command."""
    by: StartedBy | None = None
    seconds: float | None = None
    downloads: bool = False
    in_recipe: Literal["always", "if it works", "never"] = "always"
    launcher: tuple[str, ...] = ()
    """What a reader types before it, since their PATH is not ours."""


class Serve(_Command):
    """Start an app, and ask for its first page."""

    do: Literal["serve"] = "serve"
    seconds: float = 45
    host: str = ""
    """The name that its developers give their own machine, which is tried if it refuses `localhost`."""


class Worker(_Command):
    """Start what does an app's background jobs, and leave it running."""

    do: Literal["worker"] = "worker"


class Service(_Step):
    """One of `knowledge/databases.yaml`, started empty for the rest of the attempt."""

    do: Literal["service"] = "service"
    name: str
    title: str
    port: int
    other_ports: tuple[int, ...] = ()  # at which it answers too
    versions: str = "*"
    options: str = ""
    extensions: tuple[str, ...] = ()
    users: tuple[str, ...] = ()
    databases: tuple[str, ...] = ()
    password: str = ""


class Export(_Step):
    do: Literal["export"] = "export"
    variables: dict[str, str]


class Write(_Step):
    do: Literal["write"] = "write"
    path: str
    text: str
    change: str | None = None
    """What the reader is told, when the file is in the project's copy."""
    in_recipe: bool = True


class Comment(_Step):
    """Something that the reader must do by their own means."""

    do: Literal["comment"] = "comment"
    text: str


PlanStep = Annotated[Run | Serve | Worker | Service | Export | Write | Comment, Field(discriminator="do")]


class Plan(Record):
    steps: tuple[PlanStep, ...] = ()

    @classmethod
    def of(cls, *steps: PlanStep) -> "Plan":
        return cls(steps=steps)

    def __add__(self, later: "Plan") -> "Plan":
        return Plan.of(*self.steps, *later.steps)
