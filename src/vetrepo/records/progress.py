"""How a stage tells whoever is waiting what it is doing."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:  # a scan does without pydantic
    from vetrepo.records.running import Project


class Phase(IntEnum):
    """How far an assessment has come."""

    FETCH = 0
    READ = 1
    RUN = 2
    AUDIT = 3
    SCORE = 4


@dataclass(frozen=True)
class Update:
    message: str
    fraction: float | None = None  # of a download, from 0 to 1
    lasting: bool = False  # worth keeping on screen: a result, or a destination about to be used
    destination: str | None = None  # the host that is about to be contacted; the report lists them all
    stage: Phase | None = None  # None for the same as before
    plain: str | None = None  # for the web app: without a tool's name, and empty for a hint about options

    @classmethod
    def in_part(cls, project: "Project", doing: str) -> Self:
        return cls(f"{project.label}: {doing}", plain=doing if project.path == "." else f"{doing}, in {project.path}")


Progress = Callable[[Update], None]


def silent(_: Update) -> None:
    """The `Progress` of a caller who is not watching."""
