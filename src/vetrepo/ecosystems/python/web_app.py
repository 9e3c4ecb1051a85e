"""Prepares and serves a web application that is not Django's: Flask, FastAPI and the like."""

import posixpath
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from vetrepo.code.facts import Call, CodeFacts, Function, string
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Purpose
from vetrepo.ecosystems.plan import Comment, Plan, Run, Serve
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.own_commands import OwnCommands
from vetrepo.ecosystems.python.serving import App
from vetrepo.ecosystems.python.start_up import put_probe
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench

_REVISIONS = Globs("*versions/*.py")


@dataclass
class WebApp:
    manifests: Manifests
    app: App | None  # None where we found none, and only its tests may need tables
    packages: Collection[str]
    _made_its_tables: bool = False
    _failed: str = ""  # the command that should have made them

    @cached_property
    def commands(self) -> OwnCommands:
        return (
            OwnCommands(self.manifests, self.app.env, self.app.folder) if self.app else OwnCommands(self.manifests, {})
        )

    def build(self, bench: Workbench) -> None:
        """A failure is no verdict: many applications and suites make their tables themselves."""
        for step in self.schema():
            self._made_its_tables = execute_step(bench, step).ok
            self._failed = "" if self._made_its_tables else shell_words(step.command)

    def schema(self) -> list[Run]:
        """Its committed migrations, else what its instructions say, else a command or a script by its name."""
        own = self.commands
        told = own.told(Purpose.SCHEMA) if self.app else []
        if migrations := list(self._migrations()):
            others = [step for step in told if step.command[0] == "python" and "db" not in step.command]
            return [*migrations[:1], *others] if len(others) == len(told) else self._without_new_revisions(told)
        if not self.app:
            return []
        return (
            told or own.named(Purpose.SCHEMA, ("flask",), self._flask_commands)[:1] or own.scripts(Purpose.SCHEMA)[:1]
        )

    def serve(self, bench: Workbench) -> Check | None:
        check = self._first_that_serves(bench)
        may_lack_tables = check and (
            check.ok or bench.log.served_an_error or shows("missing_table", check.result.output)
        )
        if (
            check
            and may_lack_tables
            and not self._made_its_tables
            and self._make_tables_from_its_models(bench)
            and not check.ok
        ):
            return self.serve(bench)
        return check

    def serving(self) -> Iterator[Serve]:
        for command in self.app.commands if self.app else ():
            own = self.commands.step(Purpose.START, command)
            source = self.manifests.project.file(self.app.file) if self.app else None
            yield Serve(command=command, folder=own.folder, env=own.env, source=source)

    def seed(self) -> Plan:
        return self.commands.seed(self.commands.named(Purpose.SEED, ("flask",), self._flask_commands))

    def _first_that_serves(self, bench: Workbench) -> Check | None:
        """Under another command, what a script does only as a script is never run."""
        failed = check = None
        for step in self.serving():
            check = execute_step(bench, step)
            if check.ok and failed:
                bench.needed(f"another way to start than its script, which ends in: {failed.summary}", workaround=True)
            if check.ok or bench.log.served_an_error:
                return check
            if not shows("cannot_listen_there", check.result.output):
                failed = failed or check
                if not shows("failed_as_it_began_to_serve", check.result.output):
                    break
        return failed or check

    def _migrations(self) -> Iterator[Run]:
        files = self.manifests.files
        for name in sorted(Globs("alembic.ini */alembic.ini").among(files) if _REVISIONS.among(files) else (), key=len):
            folder, source = posixpath.dirname(name), self.manifests.project.file(name)
            if "current_app" in self.manifests.text(posixpath.join(folder, "env.py")):  # Flask-Migrate's
                directory = posixpath.relpath(folder or ".", self.commands.folder)
                yield self.commands.step(Purpose.SCHEMA, ("flask", "db", "upgrade", "-d", directory), source)
            elif "alembic" in self.packages:
                yield self.commands.step(Purpose.SCHEMA, ("alembic", "upgrade", "heads"), source, folder or ".")

    def _without_new_revisions(self, told: list[Run]) -> list[Run]:
        kept = [step for step in told if step.command[-2:] != ("db", "init") and "migrate" not in step.command]
        ours = next(self._migrations())  # which knows its folder
        return [ours if step.command[0] == ours.command[0] else step for step in kept] or [ours]

    @cached_property
    def _flask_commands(self) -> list[str]:
        texts = {name: self.manifests.text(name) for name in self.manifests.files if name.endswith(".py")}
        facts = CodeFacts({name: text for name, text in texts.items() if ".command(" in text and "flask" in text})
        return [
            string(decorator.argument(0, "name")) or function.name.replace("_", "-")
            for function in facts.all(Function)
            for decorator in function.decorators
            if isinstance(decorator, Call) and decorator.name == "command"
        ]

    def _make_tables_from_its_models(self, bench: Workbench) -> bool:
        """Only after a start, since an application may fill its database when it finds none."""
        if not self.app or "sqlalchemy" not in self.packages or not self.app.is_importable:
            return False
        self._made_its_tables = True
        put_probe(bench, "vetrepo_tables")
        step = self.commands.step(Purpose.SCHEMA, ("python", "-m", "vetrepo_tables", self.app.module, self.app.factory))
        step = step.model_copy(update={"purpose": "make any tables that its models lack", "seconds": 30})
        made = execute_step(bench, step.model_copy(update={"in_recipe": "never"}))
        if not made.ok or not shows("made_tables", made.result.output):
            return False
        bench.log.recipe.append(Comment(text="Make the tables of its models, with SQLAlchemy's `create_all`."))
        bench.log.before_use += Plan.of(step)
        is_told = not self._failed and "create_all" in self.manifests.text("README.md")
        why = f"`{self._failed}` fails" if self._failed else "its start does not make them"
        bench.needed(f"its tables made from its models, since {why}", workaround=not is_told)
        return True
