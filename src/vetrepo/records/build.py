"""Whether a sub-project installs, builds and starts."""

from datetime import date
from enum import StrEnum
from typing import Any

from pydantic import model_validator

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Record
from vetrepo.records.running import AttemptSummary, Help, HelpKind, HostRequest, Project, Stage


class ReadmeVerdict(StrEnum):
    ENOUGH = "enough"  # it started, with nothing that the README does not call for
    NOT_ENOUGH = "not_enough"
    NOT_SHOWN = "not_shown"
    NO_STEPS = "no_steps"


class ReadmeSteps(Record):
    """Whether the README's own steps get an application running. We take them with our own installer and ports."""

    verdict: ReadmeVerdict
    left_out: tuple[str, ...] = ()
    """What it needed, and the README does not mention."""
    untried: tuple[str, ...] = ()
    """What we gave it beyond the README, and did not try without."""


class BuildFacts(Facts):
    TOOL = "check_build"

    project: Project
    install: Stage
    build: Stage
    start: Stage
    runtime: str | None = None
    help: tuple[Help, ...] = ()
    """What it needed: an attempt without it failed."""
    supplied: tuple[str, ...] = ()
    """What its files led us to give it from the first. No attempt shows that it is needed."""
    readme_steps: ReadmeSteps | None = None
    """None for what is no application."""
    works_today: bool | None = None
    """With its lock file or today's releases. True takes a test that passed, and None means that nothing showed it."""
    worked_as_of: date | None = None
    """Set when it did better with the releases of this day than with today's."""
    attempts: tuple[AttemptSummary, ...] = ()
    recipe: str = ""
    """The best attempt, as a shell script."""
    changes: tuple[str, ...] = ()
    """Every change that we made to the sandbox's copy."""
    packages: dict[str, str] = {}
    """The versions that were installed."""
    needs: dict[str, tuple[str, ...]] = {}
    """What each of those requires."""
    hosts: tuple[HostRequest, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_the_kind_that_format_1_lacks(cls, saved: Any) -> Any:
        """There, the dependencies of its day are the first help."""
        first, *rest = (isinstance(saved, dict) and saved.get("worked_as_of") and saved.get("help")) or [None]
        return saved | {"help": [{"kind": HelpKind.DATED, **first}, *rest]} if isinstance(first, dict) else saved

    @property
    def stages(self) -> dict[str, Stage]:
        """By their verbs, in order."""
        return {"install": self.install, "build": self.build, "start": self.start}
