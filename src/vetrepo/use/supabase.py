"""A real PostgreSQL in a clean sandbox, set up as Supabase's is, with the project's migrations applied."""

import itertools
import json
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pg8000.native import Connection, DatabaseError

from vetrepo.application.schemas import statements
from vetrepo.ecosystems import services
from vetrepo.ecosystems.plan import Service
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.journey import STRANGER
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.sandbox import SCRATCH
from vetrepo.use.system import System

_PORT = 5432
_FOLDER = f"{SCRATCH}/migrations"
_OPTIONS = "-c search_path=public,extensions -c statement_timeout=10s -c client_min_messages=error"
_PSQL = ("psql", "-Xq", "-U", "postgres", "-o", "/dev/null", "-v", "VERBOSITY=verbose", "-v", "ON_ERROR_ROLLBACK=on")
_ERROR = re.compile(r"^psql:(\d+)\.sql:(\d+): ERROR: +(\w{5}): (.*)", re.MULTILINE)
_QUOTED_NAME = re.compile(r'"(?:public\.)?(\w+)"|public\.(\w+)')

# What hosted Supabase has more of than the stand-in.
_HOSTED = ("auth", "storage", "realtime", "cron", "net", "vault", "pgsodium", "pgmq", "graphql", "supabase_functions")
_MISSING = ("42P01", "42703")  # a table, a column
_DUPLICATE = ("42P07", "42701", "42710", "42723")
_MALFORMED = ("42601", "42P13", "42P16", "42804", "2BP01")


@dataclass(frozen=True)
class Failure:
    location: Location
    code: str  # its SQLSTATE
    message: str
    words: frozenset[str]  # of the statement

    @property
    def is_a_duplicate(self) -> bool:
        return self.code in _DUPLICATE

    @property
    def lacks_something(self) -> bool:
        return self.code in _MISSING or (self.code == "42883" and "function public." in self.message)


def own_faults(failures: list[Failure]) -> list[Failure]:
    """Not those for want of an extension or a schema that hosted Supabase has, nor what follows from them."""
    own, lost = [], set[str]()
    for it in failures:
        names = {quoted or dotted for quoted, dotted in _QUOTED_NAME.findall(it.message.lower())}
        is_hosted = any(f"{schema}." in it.message for schema in _HOSTED) or (
            it.code == "42703" and not it.words.isdisjoint({"users", "objects", "buckets"})
        )
        follows = it.lacks_something and (not names or not lost.isdisjoint(names))
        if (it.lacks_something or it.code in (*_DUPLICATE, *_MALFORMED)) and not is_hosted and not (follows and lost):
            own.append(it)
        else:
            lost |= it.words if it.words & {"create", "add"} else set()
    return own


class Supabase:
    def __init__(self, system: System, bench: Workbench) -> None:
        self._system, self._bench, self._numbers = system, bench, itertools.count()
        self._paths = system.application.migrated.files
        bench.session.put(f"{_FOLDER}/stand-in.sql", Path(__file__).with_suffix(".sql").read_bytes())
        for number, path in enumerate(self._paths):
            bench.session.put(f"{_FOLDER}/{number}.sql", system.snapshot.read_text(path).encode(errors="replace"))
        self.failures = self.migrate()
        link = bench.session.connect(_PORT)
        link.settimeout(15)
        options = {"options": _OPTIONS}
        self.connection = Connection("postgres", database="copy0", sock=link, ssl_context=False, startup_params=options)
        self.connection.run("begin")

    def migrate(self) -> list[Failure]:
        """On a new, empty database. It goes on after a statement that fails."""
        name = f"copy{next(self._numbers)}"
        self._bench.ask(("createdb", "-U", "postgres", name))
        if not self._psql(name, "-v", "ON_ERROR_STOP=on", "-f", "stand-in.sql")[0]:
            raise UnavailableError("The stand-in for Supabase could not be set up.")
        # What one file sets must not reach the next: a dump empties the search path.
        files = (("-f", f"{number}.sql", "-c", "commit", "-c", "discard all") for number in range(len(self._paths)))
        has_ended, output = self._psql(name, *itertools.chain.from_iterable(files))
        if not has_ended:
            raise UnavailableError("The migrations did not run to their end.")
        return [self._failure(self._paths[int(it[0])], int(it[1]), it[2], it[3]) for it in _ERROR.findall(output)]

    def run(self, statement: str, who: str, *, is_unchecked: bool) -> list[dict[str, Any]]:
        """As Supabase's API would for this person. Raises `DatabaseError`."""
        run, person = self.connection.run, uuid.uuid5(uuid.NAMESPACE_OID, who)
        role, email = "anon" if who == STRANGER else "authenticated", f"{person.hex[:8]}@example.com"
        claims = {"role": role} | ({} if who == STRANGER else {"sub": str(person), "email": email})
        run("savepoint step; reset role; set session_replication_role = replica")  # which turns triggers off
        try:
            run(f"insert into auth.users (id, email) values ('{person}', '{email}') on conflict do nothing")
            run(f"set request.jwt.claims = '{json.dumps(claims)}'")
            if not is_unchecked:
                run(f"reset session_replication_role; set role {role}")
            rows = run(statement) or []
        except DatabaseError:
            run("rollback to step")
            raise
        return [dict(zip((it["name"] for it in self.connection.columns), row, strict=True)) for row in rows]

    def undo(self) -> None:
        """All that was run since the migrations."""
        self.connection.run("rollback; begin")

    def _psql(self, database: str, *arguments: str) -> tuple[bool, str]:
        command, env = (*_PSQL, "-d", database, *arguments), {"PGOPTIONS": _OPTIONS}
        result = self._bench.run("apply the migrations", command, env=env, cwd=_FOLDER, timeout=60, recipe=False)
        return result.ok, result.output

    def _failure(self, path: str, last_line: int, code: str, message: str) -> Failure:
        begun = [it for it in statements(self._system.snapshot.read_text(path)) if it.line <= last_line][-1:]
        words = frozenset(word for it in begun for each in (it, *it.body) for word in each.words)
        return Failure(Location(path=path, line=begun[0].line if begun else last_line), code, message, words)


@contextmanager
def rebuilt(system: System) -> Iterator[Supabase]:
    """Raises `UnavailableError`."""
    has_vectors = any("vector" in words for words in system.application.migrated.words.values())
    server = Service(name="postgresql", title="PostgreSQL", port=_PORT, extensions=("pgvector",) * has_vectors)
    with system.clean_session("database") as session:
        bench = Workbench(session, system.snapshot, Project(path=".", ecosystem="sql"), system.deadline, [])
        with services.running(bench, server), (database := Supabase(system, bench)).connection:
            yield database
