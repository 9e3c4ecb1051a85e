"""Whether the database that a started app's plan made has the tables that its code uses."""

from vetrepo.application.model import Table
from vetrepo.application.queries import sql_calls
from vetrepo.records import use
from vetrepo.records.journey import Expect, Sql
from vetrepo.records.record import Location
from vetrepo.records.review import Sighting
from vetrepo.records.use import Outcome, Refutation, UseFacts
from vetrepo.use.database.journeys import taken
from vetrepo.use.sql import on_its_own_database
from vetrepo.use.system import Server
from vetrepo.use.visit import Visit

_COLUMNS = (
    "select concat('[', lower(table_name), '.', lower(column_name), ']') from information_schema.columns"
    " where table_schema not in ('information_schema', 'pg_catalog', 'mysql', 'performance_schema', 'sys')"
)
_SYSTEM = ("pg_", "sqlite_", "tables", "columns", "schemata", "dual")


def look_at(visit: Visit, server: Server) -> UseFacts:
    app, stored = visit.system.application, dict[str, set[str]]()
    for piece in on_its_own_database(server, _COLUMNS).text.split("[")[1:]:
        table, _, column = piece.partition("]")[0].partition(".")
        stored.setdefault(table, set()).add(column)
    facts = UseFacts()
    for model in (it for it in app.tables if server.project.holds(it.path) and _is_whole(it, stored)):
        tried = use.Table(name=model.name, outcome=Outcome.WORKS, location=Location(path=model.path, line=model.line))
        facts += UseFacts(tables=(tried,), refuted=(Refutation(kind="migrations-lag-models", about=model.name),))
    # Only SQL spells its names as the database does.
    in_sql = {call for _, call in sql_calls(app.facts, app.orms)}
    written = {it.table_name.lower(): it for it in app.queries if it.node in in_sql}
    used = {name: it for name, it in written.items() if server.project.holds(it.node.file.path) and name.isidentifier()}
    lacking = [name for name in used if name not in stored and not app.table(name) and not name.startswith(_SYSTEM)]
    for name in lacking if 2 * len(lacking) < len(used) else ():  # or it is we who failed to set it up
        why, expect = f"looks for the table `{name}`", Expect(shows=(f"[{name}.",))
        step = Sql(who="A new owner", why=why, statement=_COLUMNS, server=server.project.path, expect=expect)
        if (journey := taken(visit, [step])).verdict == "fault":
            location = Location(path=used[name].node.file.path, line=used[name].node.line)
            sighting = Sighting(
                kind="missing-table", about=name, subject=f"`{name}`", location=location, journey=journey
            )
            facts += UseFacts(sightings=(sighting,))
    return facts


def _is_whole(model: Table, stored: dict[str, set[str]]) -> bool:
    """An ORM may add a prefix or a plural to the table's name, and underscores to any."""
    names = tuple(_plain(it) + ending for it in model.names for ending in ("", "s", "es"))
    wanted = {_plain(it.name) for it in model.columns.values() if not it.references}
    return any(_plain(name).endswith(names) and wanted <= {*map(_plain, own)} for name, own in stored.items())


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
