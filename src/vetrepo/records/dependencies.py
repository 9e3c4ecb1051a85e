"""What a sub-project declares that it depends on."""

from typing import Literal

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record
from vetrepo.records.running import Project


class Dependency(Record):
    name: str
    constraint: str
    runtime: bool
    bound: Literal["pinned", "ranged", "open", "url", "local"]
    """`pinned` is one exact version, and `open` is any version at all."""
    location: Location


class DependencyFacts(Facts):
    TOOL = "check_dependencies"

    project: Project
    library: bool
    """It is packaged for others to install, so ranges and no lock file are normal."""
    lock_file: str | None
    runtime: int
    development: int
    pinned: int
    """Of the runtime dependencies, as is `open`."""
    open: int
    declared: tuple[Dependency, ...]
    undeclared: tuple[str, ...] = ()
    """Third-party modules that product code imports, where the sub-project has no manifest at all."""
    unreadable: tuple[str, ...] = ()
    """Manifests that could not be parsed."""
