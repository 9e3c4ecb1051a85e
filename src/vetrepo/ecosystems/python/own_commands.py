"""The commands by which a Python application makes its tables, fills them and does its background jobs."""

import posixpath
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Command, Purpose
from vetrepo.ecosystems.instructions.purposes import program_of, purpose_of, script_and_arguments
from vetrepo.ecosystems.plan import Plan, Run, Worker
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.records.files import Role
from vetrepo.sandbox import PROJECT

_TOOLS = Globs("alembic flask aerich yoyo piccolo pybabel celery rq rqworker huey_consumer* dramatiq arq taskiq")
_PURPOSES = {
    Purpose.SCHEMA: "migrate the database",
    Purpose.SEED: "load its seed data",
    Purpose.BUILD: "build its files",
}
_SECONDS = 120
_MOST_SEEDS = 3


@dataclass(frozen=True)
class OwnCommands:
    manifests: Manifests
    env: Mapping[str, str]  # what each needs to find the application
    folder: str = "."  # where they run, unless they say otherwise

    def told(self, purpose: Purpose) -> list[Run]:
        """Those of the first guide that has any in Python."""
        for guide in self.manifests.instructions.guides:
            wanted = (each for each in guide.commands if each.purpose is purpose and each.complete)
            if steps := {step.command: step for each in wanted if (step := self._as_told(each))}:
                return list(steps.values())
        return []

    def scripts(self, purpose: Purpose) -> list[Run]:
        """Those whose names say so. Each is run as a module, so that it finds the package around it."""
        project, snapshot = self.manifests.project, self.manifests.snapshot
        names = (name for name in self.manifests.files if name.endswith(".py") and name.count("/") < 4)
        ours = (name for name in names if snapshot.role(project.file(name)) is not Role.TEST)
        runnable = (name for name in ours if name not in Globs("*/commands/* *migrations/* */versions/* *route*"))
        found = [name for name in runnable if purpose_of(["python", posixpath.basename(name)]) is purpose]
        return [self.step(purpose, ("python", f"./{name}"), project.file(name), ".") for name in sorted(found, key=len)]

    def named(self, purpose: Purpose, program: Sequence[str], commands: Collection[str]) -> list[Run]:
        """Of the commands that it adds to `manage.py` or `flask`, those whose names say so."""
        fitting = (name for name in commands if purpose_of([*program, name]) is purpose)
        return [self.step(purpose, (*program, name)) for name in fitting if name not in Globs("*clear* *delete* *un*")]

    def step(
        self, purpose: Purpose, command: Sequence[str], source: str | None = None, folder: str | None = None
    ) -> Run:
        place = posixpath.normpath(f"{PROJECT}/{self.manifests.project.path}/{folder or self.folder}")
        return Run(
            purpose=_PURPOSES.get(purpose, ""),
            command=tuple(command),
            folder=place,
            env=dict(self.env),
            source=source,
            seconds=_SECONDS,
            in_recipe="if it works",
        )

    def seed(self, *found: Sequence[Run]) -> Plan:
        """The first kind that it has: what its instructions say, what the caller found, or scripts."""
        kinds = (self.told(Purpose.SEED), *found, self.scripts(Purpose.SEED))
        return Plan.of(*next(filter(None, kinds), [])[:_MOST_SEEDS])

    def workers(self, packages: Collection[str], services: Collection[str]) -> Plan:
        """Only with Redis, the one broker that we can start."""
        if "redis" not in services:
            return Plan()
        steps = self.told(Purpose.WORKER) or list(self._celery() if "celery" in packages else ())
        return Plan.of(*(Worker(**step.model_dump(include=set(Worker.model_fields) - {"do"})) for step in steps[:1]))

    def _celery(self) -> Iterator[Run]:
        for name in Globs("celery*.py */celery*.py worker.py */worker.py").among(self.manifests.files):
            if "Celery(" in self.manifests.text(name):
                module = posixpath.relpath(name, self.folder).removesuffix(".py").replace("/", ".")
                yield self.step(Purpose.WORKER, ("celery", "-A", module, "worker", "--pool=solo"))

    def _as_told(self, command: Command) -> Run | None:
        """A script is looked for wherever it lies, since instructions often leave out their `cd`."""
        project, (first, *arguments) = self.manifests.project, script_and_arguments(command.bare)
        folder = project.relative(f"{command.folder}/") or "."
        if program_of(first) in _TOOLS:
            words, folder = [program_of(first), *arguments], self.folder if folder in (".", "./") else folder
        elif first.endswith(".py"):
            tail = "/".join(first.split("/")[2:]) if first.startswith("/") else first
            places = [name.removesuffix(tail) for name in self.manifests.files if f"/{name}".endswith(f"/{tail}")]
            if not places:
                return None
            folder = min(places, key=lambda place: (place != folder, len(place))) or "."
            words = list(command.bare) if "-m" in command.bare[:3] else ["python", tail, *arguments]
            words[0] = "python"
        else:
            return None
        return self.step(command.purpose, words, command.location.path, folder)
