"""Whether a sub-project installs, builds and starts."""

from datetime import date

from vetrepo.records.evidence import Facts
from vetrepo.records.running import AttemptSummary, Help, HostRequest, Project, Stage


class BuildFacts(Facts):
    TOOL = "check_build"

    project: Project
    install: Stage
    build: Stage
    start: Stage
    runtime: str | None = None
    help: tuple[Help, ...] = ()
    works_today: bool | None = None
    """Whether it works with its lock file or with today's releases. None if that was not found out."""
    worked_as_of: date | None = None
    """Set when it did better with the releases of this day than with today's."""
    attempts: tuple[AttemptSummary, ...] = ()
    recipe: str = ""
    """The best attempt, as a shell script."""
    changes: tuple[str, ...] = ()
    """Every change that we made to the sandbox's copy."""
    packages: dict[str, str] = {}
    """The versions that were installed."""
    hosts: tuple[HostRequest, ...] = ()
