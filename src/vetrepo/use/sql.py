"""Runs a journey's steps on the database."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.plan import Service
from vetrepo.errors import UnavailableError
from vetrepo.records.journey import Migrate, Sql
from vetrepo.use.system import Server
from vetrepo.use.visit import Answer, Visit

if TYPE_CHECKING:
    from vetrepo.use.supabase import Supabase

_REFUSALS = ("42501", "P0001")  # for want of a right, and by a trigger


def supabase_of(visit: Visit) -> Supabase:
    """Raises `UnavailableError`."""
    from vetrepo.use.supabase import Supabase, rebuilt  # its libraries are slow to import

    return visit.held(Supabase, lambda: rebuilt(visit.system))


def run_sql(visit: Visit, step: Sql) -> Answer:
    from pg8000.native import DatabaseError, InterfaceError

    if step.server is not None:
        server = next((it for it in visit.system.servers if it.project.path == step.server), None)
        return on_its_own_database(server, step.statement) if server else Answer("not run", "No such server started.")
    try:
        rows = supabase_of(visit).run(step.statement, step.who, is_unchecked=step.unchecked)
    except (UnavailableError, InterfaceError) as error:
        return Answer("not run", str(error))
    except DatabaseError as error:
        said = error.args[0] if isinstance(error.args[0], dict) else {"M": str(error)}
        return Answer("refused" if said.get("C") in _REFUSALS else "crashed", error=said["M"])
    return Answer("done", json.dumps(rows, default=str))


def migrate(visit: Visit, _: Migrate) -> Answer:
    from vetrepo.use.supabase import own_faults

    try:
        faults = own_faults(supabase_of(visit).migrate())
    except UnavailableError as error:
        return Answer("not run", str(error))
    return Answer("crashed", error=faults[0].message, location=faults[0].location) if faults else Answer("done")


def sql_service(server: Server) -> Service | None:
    """The SQL server that its plan started."""
    started = (it for it in server.bench.log.recipe if isinstance(it, Service))
    return next((it for it in started if databases()[it.name].accounts), None)


def on_its_own_database(server: Server, statement: str) -> Answer:
    """Of the databases that were made for it, the one with the most to show."""
    service = sql_service(server)
    if not (service and (sql := databases()[service.name].accounts)):
        return Answer("not run", "It has no SQL server.")
    client = [it.format(port=service.port) for it in sql.client]
    env = {"MYSQL_PWD": service.password, "PGOPTIONS": "-c statement_timeout=10s"}
    results = [
        server.bench.run("look at its database", [*client, sql.option, statement, name], env=env, recipe=False)
        for name in dict.fromkeys((*service.databases, sql.administrator))
    ]
    best = max(results, key=lambda it: (it.ok, len(it.output)))
    return Answer("done", best.output) if best.ok else Answer("crashed", error=best.output)
