"""One sub-project in its sandbox session, with a record of everything that is done to it."""

import posixpath
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Literal

from vetrepo.ecosystems.database_server import DatabaseServer
from vetrepo.ecosystems.plan import Export, Plan, PlanStep, Run, Serve, Write
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.running import Help, HelpKind, HostRequest, Project, Step
from vetrepo.sandbox import PROJECT, Command, Result, Service, Session, Toolchain
from vetrepo.source import Snapshot
from vetrepo.text import printable

StageName = Literal["install", "build", "start", "tests"]

_NUMBERING = threading.Lock()  # sub-projects run side by side


@dataclass
class AttemptLog:
    """What one attempt did and needed."""

    runtime: str = ""  # "Python 3.11.7"
    tools: list[str] = field(default_factory=list)
    recipe: list[PlanStep] = field(default_factory=list)  # the steps that a reader would repeat
    help: list[Help] = field(default_factory=list)  # shown to be needed
    supplied: list[Help] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    withheld: list[str] = field(default_factory=list)  # packages that lack a part, because the gate refused it
    needs: dict[str, tuple[str, ...]] = field(default_factory=dict)  # what each installed package requires
    steps: dict[StageName, list[int]] = field(default_factory=dict)
    served_an_error: Serve | None = None  # its first page failed, and the rest of it may still work
    # Only for using the app, since each could change how its tests go:
    before_use: Plan = field(default_factory=Plan)
    seed: Plan = field(default_factory=Plan)
    workers: Plan = field(default_factory=Plan)


@dataclass
class Workbench:
    session: Session
    snapshot: Snapshot
    project: Project
    deadline: float  # on the monotonic clock
    steps: list[Step]  # the trajectory, which all sub-projects share
    progress: Progress = silent
    install_command: str | None = None
    test_command: str | None = None
    patience: int = 60  # the seconds after which a single test counts as hung

    stage: StageName = "install"
    log: AttemptLog = field(default_factory=AttemptLog)
    path: list[str] = field(default_factory=list)  # put before the system's PATH
    env: dict[str, str] = field(default_factory=dict)  # for every command; what is set here stays out of the recipe
    download_env: dict[str, str] = field(default_factory=dict)  # the same, only while the gate is open
    services: ExitStack = field(default_factory=ExitStack)  # those of the attempt under way
    databases: list[DatabaseServer] = field(default_factory=list)  # among those

    @property
    def folder(self) -> str:
        """The sub-project's folder inside the sandbox."""
        return posixpath.normpath(f"{PROJECT}/{self.project.path}")

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def within_the_copy(self, names: Sequence[str]) -> list[str]:
        """The whole path of each that lies in the project's copy, once. They are from the sub-project's folder."""
        paths = (posixpath.normpath(posixpath.join(self.folder, it)) for it in names)
        return list(dict.fromkeys(it for it in paths if it.startswith(f"{PROJECT}/")))

    def begin_attempt(self) -> None:
        self.services.close()
        self.stage, self.log, self.path, self.env = "install", AttemptLog(), [], {}

    def run(
        self,
        purpose: str,
        command: str | Sequence[str],
        *,
        source: str | None = None,
        env: Mapping[str, str] | None = None,
        cwd: str | None = None,
        timeout: float | None = None,
        downloads: bool = False,
        recipe: bool | str = True,
    ) -> Result:
        """Run a shell line or a program as a step of the trajectory.

        `recipe` is False for a step that a reader need not repeat, or the line that they would type in its place.
        """
        self.progress(Update.in_part(self.project, purpose))
        result = self.session.run(self._command(command, env, cwd, timeout, downloads))
        self.record(purpose, command, result, source)
        if recipe:
            line = recipe if isinstance(recipe, str) else command
            self.add_to_recipe(line, source, cwd=cwd, env=None if isinstance(recipe, str) else env)
        return result

    def add_to_recipe(
        self,
        command: str | Sequence[str],
        source: str | None = None,
        *,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        words = command if isinstance(command, str) else tuple(command)
        self.log.recipe.append(Run(command=words, folder=cwd or self.folder, env=dict(env or {}), source=source))

    def ask(self, command: str | Sequence[str], timeout: float = 30) -> str:
        """The output of a small question of ours, which is no step. Empty if it failed."""
        result = self.session.run(Command(_argv(command), self.folder, self.env, self.path, timeout))
        return result.output if result.ok else ""

    def start(
        self, command: str | Sequence[str], *, env: Mapping[str, str] | None = None, cwd: str | None = None
    ) -> Service:
        """Start a server. Whoever stops it passes the result to `record`."""
        return self.session.start(self._command(command, env, cwd, None, False))

    def record(self, purpose: str, command: str | Sequence[str], result: Result, source: str | None = None) -> None:
        step = Step(
            number=0,
            project=self.project.label,
            purpose=purpose,
            command=printable(shell_words(command)),
            source=source,
            exit_code=result.exit_code,
            stopped_by=result.stopped_by,
            seconds=round(result.seconds, 2),
            hosts=tuple(HostRequest(host=r.host, count=r.count, refused=r.refused) for r in result.requests),
            output=printable(result.output),
        )
        with _NUMBERING:
            self.steps.append(step.model_copy(update={"number": (number := len(self.steps) + 1)}))
        self.log.steps.setdefault(self.stage, []).append(number)

    def use(self, name: str, versions: str = "*", extras: Sequence[str] = ()) -> Toolchain:
        """Put a toolchain on the PATH for the rest of the attempt. Raises `UnavailableError`."""
        toolchain = self.session.toolchain(name, versions, extras)
        self.path.append(toolchain.bin)
        self.log.tools.append(f"{toolchain.name} {toolchain.version}")
        return toolchain

    def export(self, variables: Mapping[str, str]) -> None:
        """Set variables that the project needs, for the rest of the attempt and in the recipe."""
        self.env.update(variables)
        self.log.recipe.append(Export(variables=dict(variables)))

    def write(self, path: str, text: str, *, change: str | None = None, recipe: bool = True) -> None:
        """Write a file. `change` tells the reader what was done, when the file is in the project's copy."""
        path = posixpath.join(self.folder, path)
        self.session.put(path, text.encode(errors="replace"))
        if recipe:
            self.log.recipe.append(Write(path=path, text=text))
        if change:
            self.changed(change)

    def changed(self, what: str) -> None:
        if what not in self.log.changes:
            self.log.changes.append(what)

    def supplied(
        self, what: str, *, workaround: bool = False, stage: StageName | None = None, kind: HelpKind = HelpKind.OTHER
    ) -> None:
        """It counts as help only if an attempt without it failed."""
        _add(self.log.supplied, Help(text=what, workaround=workaround, stage=stage or self.stage, kind=kind))

    def needed(self, what: str, *, workaround: bool = False, kind: HelpKind = HelpKind.OTHER) -> None:
        """For help that follows a failure within this very attempt."""
        _add(self.log.help, Help(text=what, workaround=workaround, stage=self.stage, kind=kind))

    def _command(
        self,
        command: str | Sequence[str],
        env: Mapping[str, str] | None,
        cwd: str | None,
        timeout: float | None,
        downloads: bool,
    ) -> Command:
        allowed = max(1.0, min(timeout or self.seconds_left, self.seconds_left))
        variables = {**self.env, **(self.download_env if downloads else {}), **(env or {})}
        return Command(_argv(command), cwd or self.folder, variables, tuple(self.path), allowed, downloads)


def _add(known: list[Help], new: Help) -> None:
    if all(each.text != new.text for each in known):
        known.append(new)


def _argv(command: str | Sequence[str]) -> Sequence[str]:
    return ("sh", "-c", command) if isinstance(command, str) else command
