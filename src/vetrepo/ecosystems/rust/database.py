"""What a Rust program needs of its database before it is compiled: SQLx checks each query against a live one."""

import hashlib
import posixpath
from collections.abc import Collection, Iterator, Sequence

from vetrepo.ecosystems import sql_files
from vetrepo.ecosystems.compiled.serving import values_given
from vetrepo.ecosystems.instructions import Purpose
from vetrepo.ecosystems.plan import Export, Plan, Run, Write
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.sandbox import PROJECT, SCRATCH

_LEDGER_FILE = f"{SCRATCH}/sqlx-migrations.sql"
# As `sqlx migrate run` leaves it, so that an app which migrates as it starts finds nothing left to do.
_LEDGER = """CREATE TABLE IF NOT EXISTS _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL,
  installed_on {time} NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL, checksum {bytes} NOT NULL,
  execution_time BIGINT NOT NULL);
"""
_ENTRY = "INSERT INTO _sqlx_migrations VALUES ({}, '', CURRENT_TIMESTAMP, TRUE, {}, 0);\n"


def before_the_build(bench: Workbench, code: Sequence[CodeFile], linked: Collection[str]) -> Plan:
    texts = [bench.snapshot.read_text(file.path) for file in code]
    checks_queries = "sqlx" in linked and any(f"query{it}!" in text for text in texts for it in ("", "_as", "_scalar"))
    plan = Plan()
    if any("/.sqlx/" in f"/{it.path}" or it.path.endswith("sqlx-data.json") for it in bench.snapshot.files):
        plan, checks_queries = Plan.of(Export(variables={"SQLX_OFFLINE": "true"})), False
    paths = sql_files.files(bench.snapshot, bench.project, Purpose.SCHEMA)
    if server := sql_files.server_of(bench):
        if not checks_queries or sql_files.has_tables(bench):
            return plan
        if "DATABASE_URL" not in values_given(bench):
            plan += Plan.of(Export(variables={"DATABASE_URL": server.database.url}))
        ledger = Write(path=_LEDGER_FILE, text="".join(_ledger(bench, paths, server.step.name)))
        return plan + Plan.of(ledger) + sql_files.applying(bench, [*paths, _LEDGER_FILE])
    if "sqlite" in linked and paths and not any("embed_migrations!" in text for text in texts):
        return plan + _sqlite_file(bench, paths, is_sqlx="sqlx" in linked)
    return plan


def _sqlite_file(bench: Workbench, paths: Sequence[str], *, is_sqlx: bool) -> Plan:
    address = values_given(bench).get("DATABASE_URL") or f"{'sqlite:' * is_sqlx}{SCRATCH}/app.db"
    file = address.removeprefix("sqlite:").removeprefix("//").removeprefix("file:").partition("?")[0]
    if ":" in file or bench.ask(["find", posixpath.join(bench.folder, file), "-size", "+0"]):
        return Plan()
    bench.use("sqlite")
    script = 'file=$1; shift; mkdir -p -- "$(dirname -- "$file")" && cat -- "$@" | sqlite3 "$file"'
    sources = [*(f"{PROJECT}/{path}" for path in paths), _LEDGER_FILE]
    return Plan.of(
        Export(variables={"DATABASE_URL": address}),
        Write(path=_LEDGER_FILE, text="".join(_ledger(bench, paths, "sqlite")) if is_sqlx else ""),
        Run(
            purpose="load its SQL files",
            command=("sh", "-c", script, "sh", posixpath.join(bench.folder, file), *sources),
            source=paths[0],
        ),
    )


def _ledger(bench: Workbench, paths: Sequence[str], engine: str) -> Iterator[str]:
    is_postgresql = engine == "postgresql"
    yield _LEDGER.format(
        time="TIMESTAMPTZ" if is_postgresql else "TIMESTAMP", bytes="BYTEA" if is_postgresql else "BLOB"
    )
    for path in paths:
        if (version := posixpath.basename(path).partition("_")[0]).isdecimal():
            checksum = hashlib.sha384(bench.session.get(f"{PROJECT}/{path}") or b"").hexdigest()
            yield _ENTRY.format(int(version[:18]), f"'\\x{checksum}'" if is_postgresql else f"X'{checksum}'")
