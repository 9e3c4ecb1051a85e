"""The rows of a started application's own database, whichever kind it is."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import JsonValue

from vetrepo.ecosystems.saved_data import sqlite_files
from vetrepo.errors import UnavailableError
from vetrepo.use.system import Server
from vetrepo.use.values import Field

Values = Mapping[str, JsonValue]

# Each gives a line for each column: its table, its name, whether it needs a value, and its type.
_COLUMNS = {
    "postgres": """
        select concat_ws('|', table_name, column_name,
          (is_nullable = 'NO' and column_default is null and is_identity = 'NO')::int,
          coalesce((select string_agg(quote_literal(enumlabel), ',' order by enumsortorder)
            from pg_enum join pg_type on pg_type.oid = enumtypid where typname = udt_name), udt_name::text))
        from information_schema.columns where table_schema = 'public'""",
    "mysql": """
        select concat_ws('|', table_name, column_name,
          is_nullable = 'NO' and column_default is null and extra = '', column_type)
        from information_schema.columns where table_schema = database()""",
    "sqlite": """
        select t.name, c.name, c."notnull" and c.dflt_value is null and not (c.pk and c.type like 'integer'), c.type
        from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table'""",
}
_TYPES = {  # by the start of their names
    "boolean": ("bool", "bit", "tinyint(1)"),
    "datetime": ("timestamp", "datetime"),
    "date": ("date",),
    "uuid": ("uuid",),
    "integer": ("int", "bigint", "smallint", "tinyint", "numeric", "decimal", "float", "double", "real"),
    "string": ("varchar", "char", "bpchar", "text", "citext", "longtext"),
}
# MongoDB comes with no client, so the project's own driver is used.
_MONGODB = """
const [port, name, command] = process.argv.slice(1);
let driver;
try { driver = require("mongoose").mongo } catch { driver = require("mongodb") }
driver.MongoClient.connect(`mongodb://127.0.0.1:${port}`).then(async (client) => {
  const run = (name, command) => client.db(name).command(command), found = [];
  for (const it of name ? [] : (await run("admin", { listDatabases: 1 })).databases)
    for (const each of ["admin", "config", "local"].includes(it.name) ? [] : await client.db(it.name).collections())
      found.push([it.name, each.collectionName, (await each.findOne({})) || {}]);
  console.log("\\n" + JSON.stringify(name ? await run(name, JSON.parse(command)) : found));
  process.exit();
});
"""


class StoredTable(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def columns(self) -> Sequence[Field]: ...

    def value(self, column: str, where: Values) -> JsonValue:
        """Of the first row that fits. None if none does."""

    def insert(self, values: Values) -> bool: ...

    def update(self, values: Values, where: Values) -> bool: ...

    def delete(self, where: Values) -> bool: ...


def tables_of(server: Server) -> Iterator[StoredTable]:
    bench = server.bench
    for each in bench.databases:
        if sql := each.database.accounts:
            for name in (*sql.given_databases, *each.step.databases):
                yield from _Sql(server, each.database.dialect or each.database.name, each.client(name, sql.option))
        elif each.database.name == "mongodb" and bench.project.ecosystem == "node":
            yield from _Collection.all_of(server, each.step.port)
    for file in sqlite_files(bench):
        with suppress(UnavailableError):
            program = f"{bench.session.toolchain('sqlite').bin}/sqlite3"
            yield from _Sql(server, "sqlite", (program, "-cmd", ".timeout 3000", file))


@dataclass(frozen=True)
class _Sql:
    server: Server
    dialect: str
    client: Sequence[str]

    def __iter__(self) -> Iterator["_SqlTable"]:
        tables: dict[str, list[Field]] = {}
        for line in self.run(_COLUMNS[self.dialect]) or ():
            with suppress(ValueError):
                table, name, is_required, kind = line.split("|", 3)
                plain = next((it for it, starts in _TYPES.items() if kind.lower().startswith(starts)), "")
                choices = tuple(re.findall("'([^']*)'", kind))
                tables.setdefault(table, []).append(Field(name, plain, is_required == "1", choices))
        return (_SqlTable(self, *it) for it in tables.items())

    def run(self, statement: str) -> list[str] | None:
        """The lines of its answer. None if it fails."""
        answer = self.server.bench.ask(["sh", "-c", '"$@" 2>/dev/null && echo done', "sh", *self.client, statement])
        return answer.splitlines()[:-1] if answer else None


@dataclass(frozen=True)
class _SqlTable:
    database: _Sql
    name: str
    columns: Sequence[Field]

    def value(self, column: str, where: Values) -> JsonValue:
        query = f"select {self._name(column)} from {self._name(self.name)} where {self._equal(where, ' and ')} limit 1"
        return next(iter(self.database.run(query) or ()), None)

    def insert(self, values: Values) -> bool:
        names, given = ", ".join(map(self._name, values)), ", ".join(map(self._literal, values.values()))
        return self.database.run(f"insert into {self._name(self.name)} ({names}) values ({given})") is not None

    def update(self, values: Values, where: Values) -> bool:
        change = f"update {self._name(self.name)} set {self._equal(values, ', ')} where {self._equal(where, ' and ')}"
        return self.database.run(change) is not None

    def delete(self, where: Values) -> bool:
        return self.database.run(f"delete from {self._name(self.name)} where {self._equal(where, ' and ')}") is not None

    def _equal(self, values: Values, between: str) -> str:
        return between.join(f"{self._name(name)} = {self._literal(it)}" for name, it in values.items()) or "true"

    def _name(self, name: str) -> str:
        from sqlglot import exp  # slow to import

        return exp.to_identifier(name, quoted=True).sql(self.database.dialect)

    def _literal(self, value: JsonValue) -> str:
        from sqlglot import exp

        return exp.convert(value).sql(self.database.dialect)


@dataclass(frozen=True)
class _Collection:
    server: Server
    port: int
    database: str
    name: str
    columns: Sequence[Field]  # those of one document

    @classmethod
    def all_of(cls, server: Server, port: int) -> Iterator["_Collection"]:
        for database, name, sample in _ask_mongodb(server, port) or ():
            columns = [Field(key, "boolean" if isinstance(it, bool) else "") for key, it in sample.items()]
            yield cls(server, port, database, name, columns)

    def value(self, column: str, where: Values) -> JsonValue:
        found = self._run(find=self.name, filter=where, limit=1).get("cursor", {}).get("firstBatch")
        return found[0].get(column, "") if found else None

    def insert(self, values: Values) -> bool:
        return bool(self._run(insert=self.name, documents=[values]).get("n"))

    def update(self, values: Values, where: Values) -> bool:
        return bool(self._run(update=self.name, updates=[{"q": where, "u": {"$set": values}}]).get("n"))

    def delete(self, where: Values) -> bool:
        return bool(self._run(delete=self.name, deletes=[{"q": where, "limit": 1}]).get("n"))

    def _run(self, **command: object) -> dict[str, Any]:
        return _ask_mongodb(self.server, self.port, self.database, json.dumps(command)) or {}


def _ask_mongodb(server: Server, port: int, *arguments: str) -> Any:
    in_its_folder = ["sh", "-c", 'cd "$0" && exec "$@"', server.step.folder or "."]
    answer = server.bench.ask([*in_its_folder, "node", "-e", _MONGODB, str(port), *arguments])
    with suppress(ValueError):
        return json.loads(answer.strip().rpartition("\n")[2])
