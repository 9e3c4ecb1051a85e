"""A schema and seed data that a project keeps as plain SQL, in any ecosystem."""

import posixpath
import re
from collections.abc import Sequence

from vetrepo.ecosystems.database_server import DatabaseServer
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Purpose, instructions_for
from vetrepo.ecosystems.instructions.purposes import is_seed_data, sql_file
from vetrepo.ecosystems.plan import Plan, Run
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.sandbox import PROJECT
from vetrepo.source import Snapshot

_UNDOES = Globs("*[._/-]down.sql *[._/-]down[._/-]* *rollback* *undo* */drop* */reset* */delete* */u[0-9]*__*")
_CHOOSES_A_DATABASE = re.compile(r"(?im)^[ \t]*(?:use|\\c|\\connect)[ \t]+[`\"]?\w")
_INSERTS = re.compile(r"(?im)^[ \t]*insert into [`\"]?(?:public\.)?(\w+)", re.ASCII)
_ONLY_INSERTS = r"toupper($0) ~ /^[ \t]*INSERT / {on = 1} on {print} /;[ \t\r]*$/ {on = 0}"
_MOST_FILES = 60
_SECONDS = 60
# Goose, dbmate and sql-migrate keep the way back in the same file.
_LOAD = r"""for file in "$@"; do sed -E '/^-- *(\+goose|\+migrate|migrate:) *[Dd]own/,$d' "$file"; echo ';'; done | """


def server_of(bench: Workbench) -> DatabaseServer | None:
    return next((server for server in bench.databases if server.database.accounts), None)


def has_tables(bench: Workbench) -> bool:
    return bool((server := server_of(bench)) and server.has_tables())


def at_first_run(bench: Workbench) -> Plan:
    """What its own Compose file gives a new server."""
    name = server.step.name if (server := server_of(bench)) else None
    containers = instructions_for(bench.snapshot, bench.project).containers if name else []
    paths = next((each.first_run for each in containers if each.database == name and each.first_run), ())
    return applying(bench, [path for path in paths if path.endswith(".sql")])


def for_an_empty_database(bench: Workbench) -> Plan:
    """Asked after a start, since an application that makes its own tables would trip over ours."""
    schema = server_of(bench) and files(bench.snapshot, bench.project, Purpose.SCHEMA)
    if not schema or has_tables(bench):
        return Plan()
    return applying(bench, [*schema, *files(bench.snapshot, bench.project, Purpose.SEED)])


def first_rows(bench: Workbench) -> Plan:
    """For an application that made its own tables: the rows of its SQL files, unless one of those tables has some."""
    if not (server := server_of(bench)) or not (sql := server.database.accounts):
        return Plan()
    every = (path for it in (Purpose.SCHEMA, Purpose.SEED) for path in files(bench.snapshot, bench.project, it))
    filled = {path: _INSERTS.findall(bench.snapshot.read_text(path)) for path in every if "migrat" not in path.lower()}
    if not (tables := dict.fromkeys(name for each in filled.values() for name in each)):
        return Plan()
    client, names = " ".join(server.client("$name")), " ".join([*sql.given_databases, *server.step.databases])
    script = (
        f"for name in {names}; do for table in {' '.join(list(tables)[:_MOST_FILES])}; do "
        f'{client} {sql.option} "SELECT 1 FROM $table LIMIT 1" 2>&- | grep -q 1 && exit 0; done; done; '
        f"for name in {names}; do awk '{_ONLY_INSERTS}' \"$@\" | {client} {' '.join(sql.go_on)}; done; true"
    )
    paths = [path for path in filled if filled[path]]
    command = ("sh", "-c", script, "sh", *(posixpath.join(PROJECT, path) for path in paths))
    return Plan.of(Run(purpose="load the rows of its SQL files", command=command, source=paths[0], seconds=_SECONDS))


def files(snapshot: Snapshot, project: Project, purpose: Purpose) -> list[str]:
    """Those that its instructions name, or else those that it has, in the order of their numbers."""
    commands = instructions_for(snapshot, project).commands(purpose)
    named = [posixpath.basename(sql_file(each.bare, each.stdin).replace("\\", "/")) for each in commands]
    every = [f.path for f in snapshot.files if f.path.lower().endswith(".sql") and f.role is not Role.VENDORED]
    if told := [path for name in dict.fromkeys(named) for path in every if posixpath.basename(path) == name]:
        return told
    usable = [path for path in every if snapshot.role(path) is not Role.TEST and f"/{path.lower()}" not in _UNDOES]
    near = [path for path in usable if project.holds(path)] or usable
    makers = [path for path in near if "create table" in snapshot.read_text(path).lower()]
    if purpose is Purpose.SEED:
        return [path for path in near if is_seed_data(path) and path not in makers][:_MOST_FILES]
    homes = {_home(path) for path in makers}
    steps = [path for path in near if _home(path) in homes and "migrat" in path.lower() and not is_seed_data(path)]
    return sorted({*makers, *steps}, key=_in_order)[:_MOST_FILES]


def applying(bench: Workbench, paths: Sequence[str]) -> Plan:
    """If there are no tables yet. Each of the likely databases gets them, unless they choose one by themselves."""
    if not (server := server_of(bench)) or not (sql := server.database.accounts) or not paths:
        return Plan()
    chooses = any(_CHOOSES_A_DATABASE.search(bench.snapshot.read_text(path)) for path in paths)
    names = [*sql.given_databases, *server.step.databases]
    client = " ".join(server.client("$name"))
    # Errors are passed by, since a dump names owners and settings of its own server.
    script = (
        f'for name in {" ".join(names)}; do {client} {sql.option} "{sql.any_table}" 2>&- | grep -q 1 && exit 0; done; '
        f"for name in {' '.join(names[: 1 if chooses else None])}; do {_LOAD}{client} {' '.join(sql.go_on)}; done"
    )
    command = ("sh", "-c", script, "sh", *(posixpath.join(PROJECT, path) for path in paths))
    return Plan.of(Run(purpose="load its SQL files", command=command, source=paths[0], seconds=_SECONDS))


def _home(path: str) -> str:
    """Prisma and Diesel give each migration a folder."""
    folder = posixpath.dirname(path)
    return posixpath.dirname(folder) if posixpath.basename(folder)[:1].isdigit() else folder


def _in_order(path: str) -> tuple[bool, str]:
    """A whole schema before its later changes, and V2 before V10."""
    is_a_change = "migrat" in path.lower() or posixpath.basename(path).lower() in Globs("add* alter* update* fix*")
    return is_a_change, re.sub(r"\d+", lambda number: number[0].zfill(20), path)
