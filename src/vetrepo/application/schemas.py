"""Tables as SQL and Prisma's schema files declare them, and what a statement of SQL does."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, takewhile

from sqlglot import Dialect, TokenType, exp
from sqlglot.errors import SqlglotError

from vetrepo.application.model import Column, Policy, Table
from vetrepo.knowledge.schema import Kind

logging.getLogger("sqlglot").setLevel(logging.CRITICAL)  # it warns of each statement that it does not know

_DIALECTS = ("postgres", "mysql", "sqlite")
_KINDS = {exp.Insert: Kind.CREATE, exp.Update: Kind.UPDATE, exp.Delete: Kind.DELETE}
_QUOTED = (TokenType.STRING, TokenType.IDENTIFIER)
_UNDOING = ("-- +goose Down", "-- +migrate Down", "-- migrate:down")
_KEYS = (
    *(exp.PrimaryKey, exp.PrimaryKeyColumnConstraint, exp.UniqueColumnConstraint),
    *(exp.IndexParameters, exp.IndexColumnConstraint, exp.Reference),
)


def _statements(sql: str) -> Iterator[tuple[list[str], int, str]]:
    """Each one's words in lower case, its line and its text."""
    for name in _DIALECTS[1:] if "`" in sql and "$$" not in sql else _DIALECTS:
        with suppress(SqlglotError):
            tokens = Dialect.get_or_raise(name).tokenize(sql)
            groups = groupby(tokens, lambda it: it.token_type is TokenType.SEMICOLON)
            for statement in (list(group) for is_the_end, group in groups if not is_the_end):
                pieces = ([it.text] if it.token_type in _QUOTED else it.text.split() for it in statement)
                text = sql[statement[0].start : statement[-1].end + 1]
                yield [word.lower() for piece in pieces for word in piece] or [""], statement[0].line, text
            return


def _parsed(sql: str) -> exp.Expression | None:
    for name in _DIALECTS:
        with suppress(Exception):  # on broken text its parser raises more than its own errors
            if not isinstance(tree := Dialect.get_or_raise(name).parse(sql)[0], exp.Command):
                return tree  # type: ignore[return-value]
    return None


def effects(sql: str) -> Iterator[tuple[Kind, str, tuple[str, ...]]]:
    """What it does to each table, with the columns that it names where there is only one table."""
    tree = _parsed(sql)
    if not isinstance(tree, exp.Query | exp.Insert | exp.Update | exp.Delete):
        return
    aliases = {it.alias for it in tree.find_all(exp.CTE)}
    names = list(dict.fromkeys(it.name for it in tree.find_all(exp.Table) if it.name not in aliases))
    listed = [*tree.find_all(exp.Column), *(it for each in tree.find_all(exp.Schema) for it in each.expressions)]
    columns = tuple(dict.fromkeys(it.name for it in listed if it.name != "*")) if len(names) == 1 else ()
    target = tree.this.find(exp.Table) if type(tree) in _KINDS and tree.this else None
    for name in names:
        yield _KINDS[type(tree)] if target and name == target.name else Kind.READ, name, columns


def apply_sql(tables: dict[str, Table], sql: str, path: str, first_line: int = 1) -> None:
    """Change the tables as a migration would."""
    for marker in _UNDOING:
        sql = sql.partition(marker)[0]
    for words, offset, text in _statements(sql):
        line = first_line + offset - 1
        if words[0] in ("do", "select") or not {"function", "procedure", "view"}.isdisjoint(words[1:5]):
            for each in tables.values():
                each.is_used_in_sql |= each.name in text.lower()
        if words[:2] in (["create", "policy"], ["alter", "policy"], ["drop", "policy"]):
            _policy(tables, words, path, line)
        elif words[:2] == ["alter", "table"] and words[-3:] == ["row", "level", "security"]:
            if (table := tables.get(words[-5])) and words[-4] in ("enable", "disable"):
                table.row_security = words[-4] == "enable"
        elif words[0] in ("do", "create") and "enable row level security" in " ".join(words):  # in a loop, perhaps
            for each in tables.values():
                each.row_security = each.row_security or None
        elif words[0] in ("create", "alter", "drop") and {"table", "index"} & {*words[1:3]} and (tree := _parsed(text)):
            _change(tables, tree, path, line)


def _policy(tables: dict[str, Table], words: list[str], path: str, line: int) -> None:
    if "on" not in words[3:-1]:
        return
    name, rest = words[words.index("on", 3) - 1], words[words.index("on", 3) + 1 :]
    rest = rest[2:] if rest[1:2] == ["."] else rest
    if not (rest and (table := tables.get(rest[0]))):
        return
    command = next((it.command for it in table.policies if it.name == name), "ALL")
    table.policies = [it for it in table.policies if it.name != name]
    head = list(takewhile(lambda it: it not in ("using", "with"), rest[1:]))
    condition = {*rest[1 + len(head) :]} - {"using", "with", "check", "(", ")"}
    command = head[head.index("for") + 1].upper() if "for" in head[:-1] else command
    roles = tuple(it for it in head[head.index("to") + 1 :] if it != ",") if "to" in head else ("public",)
    if words[0] != "drop":
        table.policies.append(Policy(name, command, roles, condition == {"true"}, path, line))


def _change(tables: dict[str, Table], tree: exp.Expression, path: str, line: int) -> None:
    name = target.name.lower() if (target := tree.find(exp.Table)) else ""
    if tree.args.get("kind") == "TABLE" and isinstance(tree, exp.Drop):
        tables.pop(name, None)
    elif tree.args.get("kind") == "TABLE" and isinstance(tree, exp.Create):
        is_public = target and target.db.lower() in ("", "public")
        tables.setdefault(name, Table(name, "SQL", path, line, names={name}, row_security=False if is_public else None))
    if not (table := tables.get(name)):
        return
    columns = table.columns
    for each in tree.walk(bfs=False):
        if isinstance(each, exp.ColumnDef):
            columns[each.name] = Column(each.name, each.kind.sql().lower() if each.kind else "")
        elif isinstance(each, _KEYS):
            _constrain(columns, each, is_unique=bool(tree.args.get("unique")))
        elif isinstance(each, exp.Drop) and each.args.get("kind") == "COLUMN" and (gone := each.find(exp.Identifier)):
            columns.pop(gone.name, None)
        elif isinstance(each, exp.RenameColumn) and each.this.name in columns:
            columns[each.args["to"].name] = replace(columns.pop(each.this.name), name=each.args["to"].name)
        elif isinstance(each, exp.AlterRename) and name in tables:
            table.name, table.names = each.this.name.lower(), {each.this.name.lower()}
            tables[table.name] = tables.pop(name)


def _constrain(columns: dict[str, Column], key: exp.Expression, *, is_unique: bool) -> None:
    """An index on several columns serves for the first."""
    holder = key.find_ancestor(exp.ColumnDef, exp.ForeignKey) or key
    names = [it.name for it in holder.find_all(exp.Identifier, bfs=False) if it.name in columns]
    for column in (columns[name] for name in names[:1]):
        if isinstance(key, exp.Reference):
            columns[column.name] = replace(column, references=next((it.name for it in key.find_all(exp.Table)), ""))
            continue
        is_primary = column.is_primary or isinstance(key, exp.PrimaryKey | exp.PrimaryKeyColumnConstraint)
        is_unique = (is_unique or isinstance(key, exp.UniqueColumnConstraint)) and (holder is not key or not names[1:])
        columns[column.name] = replace(
            column, is_primary=is_primary, is_unique=column.is_unique or is_unique, is_indexed=True
        )


def prisma_tables(text: str, path: str) -> list[Table]:
    tables: list[Table] = []
    is_inside = False
    for number, line in enumerate(text.splitlines(), 1):
        words = line.partition("//")[0].translate(str.maketrans('()[],"{?', " " * 8)).split()
        if line.rstrip().endswith("{") or words == ["}"]:
            is_inside = words[:1] == ["model"] and len(words) == 2
            tables += [Table(words[1], "Prisma", path, number, names={words[1].lower()})] if is_inside else []
        elif is_inside and len(words) > 1:
            columns = tables[-1].columns
            if words[0] == "@@map":
                tables[-1].names.add(words[-1].lower())
            elif not words[0].startswith("@@"):
                is_primary, is_unique = "@id" in words, "@unique" in words
                columns[words[0]] = Column(words[0], words[1], is_primary, is_unique, is_primary or is_unique)
            elif first := next((it for it in words if it in columns), None):
                columns[first] = replace(columns[first], is_indexed=True)
    names = {table.name for table in tables}
    for table in tables:
        table.columns |= {
            name: replace(it, references=it.type) for name, it in table.columns.items() if it.type in names
        }
    return tables
