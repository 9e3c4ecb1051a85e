"""A project's instructions, typed. Every folder and path is from the target's root."""

import posixpath
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from vetrepo.ecosystems.databases import databases
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.source import Snapshot


class Purpose(StrEnum):
    SETTINGS = "settings"  # it copies an example of a settings file
    INSTALL = "install"
    BUILD = "build"
    SCHEMA = "schema"
    SEED = "seed"
    START = "start"
    WORKER = "worker"
    TEST = "test"
    OTHER = "other"


class Kind(StrEnum):
    """In the order in which they are listened to."""

    README = "readme"
    CI = "ci"
    TASKS = "tasks"  # a Makefile, a justfile, a Taskfile or `.envrc`
    COMPOSE = "compose"
    DOCKERFILE = "dockerfile"
    DEV_CONTAINER = "dev_container"
    PLATFORM = "platform"  # a Procfile, or a host's own file such as `render.yaml`


@dataclass(frozen=True)
class Command:
    """One program with its arguments. `make migrate` and `./start.sh` are replaced by the commands that they run."""

    words: tuple[str, ...]  # with known variables filled in
    bare: tuple[str, ...]  # without what only launches it: `poetry run`, `npx`, `python -m`, `docker compose exec web`
    location: Location
    folder: str = "."
    env: Mapping[str, str] = field(default_factory=dict)  # all that its guide has set by then
    purpose: Purpose = Purpose.OTHER
    stdin: str = ""  # the file that it is fed, from its folder
    complete: bool = True  # False if a word holds a variable or a placeholder whose value we do not know

    @property
    def line(self) -> str:
        return shlex.join(self.words)


@dataclass(frozen=True)
class Container:
    """A ready-made image that runs beside the project: in Compose, as a CI service, or by `docker run`."""

    host: str  # the name by which the project reaches it
    image: str
    location: Location
    variables: Mapping[str, str] = field(default_factory=dict)
    ports: Mapping[int, int] = field(default_factory=dict)  # the host's port, by the container's
    first_run: tuple[str, ...] = ()  # the project's files that it runs when it is first started

    @property
    def database(self) -> str | None:
        """Its name in `knowledge/databases.yaml`."""
        name = self.image.rpartition("/")[2].partition(":")[0]
        return next((each.name for each in databases().values() if name in each.images), None)

    @property
    def version(self) -> str:
        """`15.2` of `postgres:15.2-alpine`. Empty for `latest`."""
        tag = self.image.rpartition("/")[2].partition(":")[2].removeprefix("pg").partition("-")[0]
        return tag if tag.replace(".", "").isdecimal() else ""


@dataclass(frozen=True)
class Guide:
    """One account of how to run it: a README, a CI job, a Makefile's target, a Compose service."""

    kind: Kind
    path: str
    name: str = ""  # of the job, the target or the service
    folder: str = "."
    commands: tuple[Command, ...] = ()
    variables: Mapping[str, str] = field(default_factory=dict)  # as written: they may name other hosts
    containers: tuple[Container, ...] = ()
    runtimes: Mapping[str, str] = field(default_factory=dict)  # what CI sets up: {"node": "20", "java": "17"}

    def about(self, project: Project, snapshot: Snapshot) -> "Guide | None":
        """With the commands that run in the sub-project's folder or below. A README may leave out its `cd`."""
        above = self.folder == "." or f"{project.path}/".startswith(f"{self.folder}/")
        commands = tuple(each for each in self.commands if project.holds(f"{each.folder}/"))
        own_manifest = posixpath.normpath(f"{self.folder}/{posixpath.basename(project.manifest or '')}")
        if above and not commands and self.kind is Kind.README and project.manifest and not snapshot.has(own_manifest):
            commands = tuple(replace(each, folder=project.path) for each in self.commands if each.folder == self.folder)
        if commands or self.folder == project.path or (above and not self.commands):
            return replace(self, commands=commands)
        return Guide(self.kind, self.path, self.name, containers=self.containers) if above and self.containers else None


@dataclass(frozen=True)
class Instructions:
    """Those for one sub-project. A folder may hold two ecosystems, so each picks the commands that it knows."""

    guides: tuple[Guide, ...]

    def of(self, *kinds: Kind) -> "Instructions":
        return Instructions(tuple(guide for kind in kinds for guide in self.guides if guide.kind is kind))

    def commands(self, *purposes: Purpose) -> list[Command]:
        """Those that could be run as they are, each once, the most trusted first."""
        found: dict[object, Command] = {}
        for command in (each for guide in self.guides for each in guide.commands):
            if command.purpose in purposes and command.complete:
                found.setdefault((command.bare, command.folder, command.stdin), command)
        return list(found.values())

    @property
    def variables(self) -> dict[str, str]:
        """Where guides disagree, the most trusted wins."""
        return {name: value for guide in reversed(self.guides) for name, value in guide.variables.items()}

    @property
    def containers(self) -> list[Container]:
        return [each for guide in self.guides for each in guide.containers]

    def runtime(self, name: str) -> tuple[str, str] | None:
        """The version of `python`, `node`, `java` or `go` that CI sets up, and the file that says so."""
        return next(((guide.runtimes[name], guide.path) for guide in self.guides if name in guide.runtimes), None)
