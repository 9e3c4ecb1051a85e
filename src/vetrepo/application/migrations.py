"""What a project's SQL leaves behind when it is applied in order: tables, who may reach them, functions and buckets."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from sqlglot import exp

from vetrepo.application.model import Policy, Table
from vetrepo.application.schemas import Statement, change_table, parsed, statements

_UNDOING = ("-- +goose Down", "-- +migrate Down", "-- migrate:down")
_COMMANDS = ("select", "insert", "update", "delete")
_API_ROLES = ("anon", "authenticated")
_LONGEST = 1_000_000


class Named(NamedTuple):
    name: str
    path: str
    line: int


@dataclass
class SqlFunction:
    at: Named
    head: list[str]  # its words, but for the body
    parameters: list[str]  # their names and types
    body: list[str]
    callers: set[str] = field(default_factory=lambda: {"public", *_API_ROLES})  # as Supabase grants by default

    @property
    def result(self) -> list[str]:
        return self.head[self.head.index("returns") :] if "returns" in self.head else []


@dataclass
class Migrated:
    files: list[str] = field(default_factory=list)
    tables: dict[str, Table] = field(default_factory=dict)
    views: set[str] = field(default_factory=set)
    enums: dict[str, tuple[str, ...]] = field(default_factory=dict)
    functions: dict[str, SqlFunction] = field(default_factory=dict)
    triggers: dict[tuple[str, str], list[str]] = field(default_factory=dict)  # their words, by table and name
    buckets: dict[str, tuple[Named, bool]] = field(default_factory=dict)  # and whether it is public
    stored_files: Table = field(default_factory=lambda: Table("objects", "SQL", "", 0, row_security=True))
    premature: list[Named] = field(default_factory=list)  # tables that a statement needs before they exist
    # Of each table's definitions, including those that the parser does not know.
    words: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _revokes_by_default: bool = False

    @classmethod
    def of(cls, paths: Collection[str], read: Callable[[str], str]) -> "Migrated":
        found = cls(list(paths))
        for path in paths:
            found.apply(read(path)[:_LONGEST], path)
        return found

    def apply(self, sql: str, path: str, first_line: int = 1) -> None:
        for marker in _UNDOING:
            sql = sql.partition(marker)[0]
        for statement in statements(sql, first_line):
            self._apply(statement, path, is_certain=True)

    def _apply(self, it: Statement, path: str, *, is_certain: bool) -> None:
        words = it.without("or", "replace", "materialized", "unique", "unlogged", "constraint")
        if words[0] in ("do", "select") or not {"function", "procedure", "view"}.isdisjoint(words[1:2]):
            for each in self.tables.values():
                each.is_used_in_sql |= each.name in it.text.lower()
        match words:
            case ["do", *_]:
                self._block(it, path)
            case ["create" | "alter" | "drop", "policy", *_] if "on" in words[3:]:
                if table := self._table(it, "on", path, is_certain and words[0] != "drop"):
                    _policy(table, it, path)
            case ["alter", "table", *_, "enable" | "disable" as switch, "row", "level", "security"]:
                if table := self._table(it, "table", path, is_certain):
                    table.row_security = switch == "enable"
            case ["create" | "alter" | "drop" as verb, "table" | "index" as what, *_]:
                self._definition(it, path, is_needed=is_certain and (verb, what) == ("alter", "table"))
            case _:
                self._beside_the_tables(it, words, path)

    def _beside_the_tables(self, it: Statement, words: list[str], path: str) -> None:
        match words:
            case ["create", "view", *_]:
                self.views.add(it.name_after("view")[1])
            case ["create" | "alter", "type", *_] if {"enum", "value"} & {*words}:
                name = it.name_after("type")[1]
                self.enums[name] = (*self.enums.get(name, ()), *it.strings)
            case ["create" | "alter" | "drop", "function", *_]:
                self._function(it, path)
            case ["create" | "drop" as verb, "trigger", *_] if "on" in words:
                self.triggers[it.name_after("on")[1], it.name_after("trigger")[1]] = words if verb == "create" else []
            case ["grant" | "revoke", *_] if "on" in words:
                self._grant(it)
            case ["alter", "default", "privileges", *_] if "revoke" in words:
                self._revokes_by_default = True
            case ["insert" | "update", *_] if "buckets" in words[1:5] and (tree := parsed(it.text)):
                self._bucket(tree, path, it.line)

    def _table(self, it: Statement, word: str, path: str, is_needed: bool) -> Table | None:
        schema, name = it.name_after(word)
        if (schema, name) == ("storage", "objects"):
            return self.stored_files
        if (
            is_needed
            and schema == "public"
            and name not in {*self.tables, *self.views}
            and "create" not in self.words[name]
        ):
            self.premature += [] if it.words[2:4] == ["if", "exists"] else [Named(name, path, it.line)]
        return self.tables.get(name)

    def _definition(self, it: Statement, path: str, *, is_needed: bool) -> None:
        self._table(it, "table", path, is_needed)
        name, before = it.name_after("table")[1], {*self.tables}
        if tree := parsed(it.text):
            change_table(self.tables, tree, path, it.line)
        self.words[name].update(it.words)
        for each in {*self.tables} - before:
            self.words[each] |= self.words[name]
            self.tables[each].is_access_known &= not self._revokes_by_default

    def _block(self, block: Statement, path: str) -> None:
        """Its plain statements are taken to run. Where it builds them from text, we can no longer tell."""
        for inner in block.inner():
            if inner.words[0] != "execute":
                self._apply(inner, path, is_certain=False)
                continue
            said = {word for text in inner.strings for word in text.lower().split()}
            for table in self.tables.values():
                table.row_security = table.row_security or (None if "security" in said else table.row_security)
                table.is_access_known &= not self._may_close(said)
                self.words[table.name].update(["like"] if "column" in said else [])
            for function in self.functions.values() if "revoke" in said else ():
                function.callers.clear()

    def _may_close(self, said: set[str]) -> bool:
        """One more permissive policy closes nothing, and nor does a trigger that only notes a change or its time."""
        called = [self.functions.get(it.partition("(")[0].removeprefix("public.")) for it in said if "()" in it]
        guarding = ("raise", "old") if "before" in said else ("raise",)
        guards = not called or any(not it or any(word in it.body for word in guarding) for it in called)
        changes_a_policy = "policy" in said and not said.isdisjoint(("drop", "alter", "restrictive"))
        return changes_a_policy or "revoke" in said or ("trigger" in said and guards)

    def _function(self, it: Statement, path: str) -> None:
        schema, name = it.name_after("function")
        if it.words[0] == "create":
            body = [word for each in it.body for word in each.words]
            parameters = [word for each in statements(it.bracket_after(name)) for word in each.words]
            new = SqlFunction(Named(name, path, it.line), it.words, parameters, body)
            if schema != "public" or self._revokes_by_default:
                new.callers.clear()
            self.functions[name] = replace(new, callers=self.functions.get(name, new).callers)
        elif it.words[0] == "drop" or {"invoker", "schema", "rename"} & {*it.words}:
            self.functions.pop(name, None)

    def _grant(self, it: Statement) -> None:
        words, gives = it.words, it.words[0] == "grant"
        what, rest = words[1 : words.index("on")], words[words.index("on") + 1 :]
        objects = list(takewhile(lambda word: word not in ("to", "from"), rest))
        roles = {"public", *_API_ROLES}.intersection(rest[len(objects) :])
        if {"function", "functions", "routines"} & {*objects[:2]}:
            for function in (each for name, each in self.functions.items() if {name, "all"} & {*objects}):
                function.callers = function.callers | roles if gives else function.callers - roles
            return
        for table in (each for name, each in self.tables.items() if name in objects or "tables" in objects[:2]):
            for command in (each for each in _COMMANDS if {each, "all"} & {*what}):
                after = what[what.index(command) + 1 :] if command in what else []
                listed = {*takewhile(lambda word: word != ")", after)} if after[:1] == ["("] else None
                for key in ((role, command.upper()) for role in roles):
                    if listed is None:
                        table.granted.pop(key, None) if gives else table.granted.update({key: set()})
                    elif gives and key in table.granted:  # revoking a column takes nothing from a grant on the table
                        table.granted[key] |= listed

    def _bucket(self, tree: exp.Expression, path: str, line: int) -> None:
        if isinstance(tree, exp.Update):
            values = {it.left.name: it.right for it in tree.find_all(exp.EQ)}
            rows = [values | {"id": it} for it in tree.find_all(exp.Literal) if it.name in self.buckets]
            rows = rows if "public" in values else []
        else:
            names = [it.name for it in tree.this.expressions]
            rows = [dict(zip(names, it.expressions, strict=False)) for it in tree.find_all(exp.Tuple)]
        for row in (it for it in rows if "id" in it):
            self.buckets[row["id"].name] = Named(row["id"].name, path, line), row.get("public") == exp.true()


def _policy(table: Table, it: Statement, path: str) -> None:
    name = it.words[it.words.index("on", 3) - 1]
    old = next((each for each in table.policies if each.name == name), Policy(name, path, it.line))
    table.policies = [each for each in table.policies if each.name != name]
    head = list(takewhile(lambda word: word not in ("using", "with"), it.words[it.words.index("on", 3) :]))
    roles = tuple(word for word in head[head.index("to") + 1 :] if word != ",") if "to" in head else ()
    new = Policy(
        roles[0] if "rename" in head and roles else name,
        path,
        it.line,
        command=head[head.index("for") + 1].upper() if "for" in head[:-1] else old.command,
        roles=roles if roles and "rename" not in head else old.roles,
        using=it.bracket_after("using") or old.using,
        check=it.bracket_after("check") or old.check,
        is_restrictive="restrictive" in head or old.is_restrictive,
    )
    table.policies += [] if it.words[0] == "drop" else [new]
