"""One of `knowledge/databases.yaml`, running inside the sandbox."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vetrepo import sandbox
from vetrepo.ecosystems.databases import ACCOUNT, Database, databases
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.plan import Service
from vetrepo.errors import UnavailableError

if TYPE_CHECKING:
    from vetrepo.ecosystems.workbench import Workbench

_SECONDS_TO_START = 90


@dataclass(eq=False)
class DatabaseServer:
    bench: "Workbench"
    step: Service
    _process: sandbox.Service | None = field(default=None, init=False)

    @property
    def database(self) -> Database:
        return databases()[self.step.name]

    @property
    def data(self) -> str:
        return f"{sandbox.SCRATCH}/databases/{self.step.name}"

    def create(self) -> None:
        """Empty, with its accounts. Raises `UnavailableError`."""
        bench, database = self.bench, self.database
        extras = [*database.helpers, *self.step.extensions]
        try:
            bench.use(database.package, self.step.versions, extras)
        except UnavailableError:  # conda-forge lacks some releases
            bench.use(database.package, extras=extras)
        bench.ask(f"rm -rf {self.data}; mkdir -p {self.data}")
        initialise = database.initialise.format(data=self.data)
        if initialise and not (result := bench.run(f"set up {database.title}", initialise, recipe=False)).ok:
            raise UnavailableError(f"{database.title} could not be set up: {error_line(result.output)}")
        self.start()
        self._make_accounts()

    def start(self) -> None:
        database, port = self.database, self.step.port
        server = self.bench.start(f"exec {database.serve.format(data=self.data, port=port)} {self.step.options}")
        self._process, give_up = server, time.monotonic() + _SECONDS_TO_START
        while not self.bench.session.listening(port):
            if not server.running() or time.monotonic() > give_up:
                raise UnavailableError(f"{database.title} did not start: {error_line(server.stop().output)}")
            time.sleep(0.1)
        if database.accounts and database.accounts.wait:
            self.bench.ask(database.accounts.wait.format(port=port))

    def stop(self) -> None:
        if self._process:
            with suppress(UnavailableError):  # it has ended with its sandbox
                self._process.stop()

    def client(self, name: str, *arguments: str) -> tuple[str, ...]:
        """The command that speaks SQL to one of its databases."""
        words = self.database.accounts.own_client if self.database.accounts else ()
        return (*self._filled(words, name), *arguments)

    def has_tables(self) -> bool:
        """In any of the databases that the project may use."""
        if not (sql := self.database.accounts):
            return False
        names = (*sql.given_databases, *self.step.databases)
        return any(self.bench.ask(self.client(name, sql.option, sql.any_table)).strip().endswith("1") for name in names)

    def _make_accounts(self) -> None:
        if sql := self.database.accounts:
            users = (user for user in self.step.users if user != sql.administrator)
            statements = [line for user in users for line in self._filled(sql.for_a_user, user)]
            statements += [line for name in self.step.databases for line in self._filled(sql.for_a_database, name)]
            statements += self._filled(sql.last, "")
            words = [word for statement in statements for word in (sql.option, statement)]
            self.bench.run("create its accounts", [*self._filled(sql.client, ""), *words], recipe=False)

    def _filled(self, lines: Sequence[str], name: str) -> list[str]:
        password = self.step.password or (ACCOUNT if name == ACCOUNT else "")
        if not password and (sql := self.database.accounts):
            lines = [line.replace(sql.needs_a_password, "") for line in lines]
        return [line.format(name=name, password=password, port=self.step.port, account=ACCOUNT) for line in lines]
