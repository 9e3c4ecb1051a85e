"""Tables as SQL and Prisma's schema files declare them, and what a statement of SQL does."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import ClassVar

from sqlglot import Dialect, TokenType, exp
from sqlglot.dialects.postgres import Postgres
from sqlglot.errors import SqlglotError
from sqlglot.tokenizer_core import Token

from vetrepo.application.model import Column, Table
from vetrepo.knowledge.schema import Kind

logging.getLogger("sqlglot").setLevel(logging.CRITICAL)  # it warns of each statement that it does not know

_DIALECTS = ("postgres", "mysql", "sqlite")
_KINDS = {exp.Insert: Kind.CREATE, exp.Update: Kind.UPDATE, exp.Delete: Kind.DELETE}
_QUOTED = (TokenType.STRING, TokenType.IDENTIFIER, TokenType.HEREDOC_STRING)
_OPENERS = ("begin", "then", "else", "loop")
_VERBS = ("create", "alter", "drop", "grant", "revoke", "execute", "insert", "update")
_KEYS = (
    *(exp.PrimaryKey, exp.PrimaryKeyColumnConstraint, exp.UniqueColumnConstraint),
    *(exp.IndexParameters, exp.IndexColumnConstraint, exp.Reference),
)
_PRISMA_SCALARS = ("String", "Int", "BigInt", "Float", "Decimal", "Boolean", "DateTime", "Json", "Bytes")


@dataclass(frozen=True)
class Statement:
    tokens: list[Token]
    source: str  # all of the text that it is in
    first_line: int

    @property
    def text(self) -> str:
        return self.source[self.tokens[0].start : self.tokens[-1].end + 1]

    @property
    def line(self) -> int:
        return self.first_line + self.tokens[0].line - 1

    @cached_property
    def words(self) -> list[str]:
        """In lower case. A quoted name, a text and a function's body are one word each."""
        pieces = ([it.text] if it.token_type in _QUOTED else it.text.split() for it in self.tokens)
        return [word.lower() for piece in pieces for word in piece] or [""]

    @property
    def strings(self) -> list[str]:
        return [it.text for it in self.tokens if it.token_type in (TokenType.STRING, TokenType.HEREDOC_STRING)]

    @property
    def body(self) -> list["Statement"]:
        """Of a function or a block."""
        return list(statements(max(self.strings, key=len, default=""), self.line))

    def inner(self) -> Iterator["Statement"]:
        """What a block does, without its conditions and loops."""
        for each in self.body:
            words = ["begin", *(it.text.lower() for it in each.tokens)]
            starts = (at for at, pair in enumerate(pairwise(words)) if pair[0] in _OPENERS and pair[1] in _VERBS)
            if (start := next(starts, None)) is not None:
                yield replace(each, tokens=each.tokens[start:])

    def without(self, *noise: str) -> list[str]:
        return [it for it in self.words if it not in noise] or [""]

    def name_after(self, word: str) -> tuple[str, str]:
        """A schema, and a name in it."""
        words = self.without("if", "not", "exists", "only")
        first, dot, second = [*words[words.index(word) + 1 :], "", "", ""][:3] if word in words else ("", "", "")
        return (first, second) if dot == "." else ("public", first)

    def bracket_after(self, word: str) -> str:
        """The text in the brackets that follow this word."""
        depth, start = 0, None
        for before, token in pairwise(self.tokens):
            if token.token_type is TokenType.L_PAREN:
                start = token.end + 1 if not depth and before.text.lower() == word else start
                depth += 1
            elif token.token_type is TokenType.R_PAREN and not (depth := depth - 1) and start:
                return self.source[start : token.start]
        return ""


class _PostgresTokenizer(Postgres.Tokenizer):
    COMMANDS: ClassVar[set[TokenType]] = set()  # or all that follows `do` and `execute` is one token


def statements(sql: str, first_line: int = 1) -> Iterator[Statement]:
    tokenizers = [_PostgresTokenizer("postgres"), *(Dialect.get_or_raise(it).tokenizer() for it in _DIALECTS[1:])]
    for tokenizer in tokenizers[1:] if "`" in sql and "$$" not in sql and "policy" not in sql.lower() else tokenizers:
        with suppress(SqlglotError):
            groups = groupby(tokenizer.tokenize(sql), lambda it: it.token_type is TokenType.SEMICOLON)
            yield from (Statement(list(group), sql, first_line) for is_the_end, group in groups if not is_the_end)
            return


def parsed(sql: str) -> exp.Expression | None:
    for name in _DIALECTS:
        with suppress(Exception):  # on broken text its parser raises more than its own errors
            if not isinstance(tree := Dialect.get_or_raise(name).parse(sql)[0], exp.Command):
                return tree  # type: ignore[return-value]
    return None


def effects(sql: str) -> Iterator[tuple[Kind, str, tuple[str, ...]]]:
    """What it does to each table, with the columns that it names where there is only one table."""
    tree = parsed(sql)
    if not isinstance(tree, exp.Query | exp.Insert | exp.Update | exp.Delete):
        return
    aliases = {it.alias for it in tree.find_all(exp.CTE)}
    names = list(dict.fromkeys(it.name for it in tree.find_all(exp.Table) if it.name not in aliases))
    listed = [*tree.find_all(exp.Column), *(it for each in tree.find_all(exp.Schema) for it in each.expressions)]
    columns = tuple(dict.fromkeys(it.name for it in listed if it.name != "*")) if len(names) == 1 else ()
    target = tree.this.find(exp.Table) if type(tree) in _KINDS and tree.this else None
    for name in names:
        yield _KINDS[type(tree)] if target and name == target.name else Kind.READ, name, columns


def change_table(tables: dict[str, Table], tree: exp.Expression, path: str, line: int) -> None:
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
            default = next((it.this for it in each.find_all(exp.DefaultColumnConstraint)), exp.null())
            text = next((it.name for it in default.find_all(exp.Literal)), "")
            columns[each.name] = Column(each.name, each.kind.sql().lower() if each.kind else "", default=text)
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
    is_inside, related = False, set[str]()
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
                if words[1] not in _PRISMA_SCALARS and ("[]" in line or "@relation" in words):
                    related.add(words[1])  # its model may be in another file
            elif first := next((it for it in words if it in columns), None):
                columns[first] = replace(columns[first], is_indexed=True)
    names = {table.name for table in tables} | {it for it in related if f"enum {it} " not in text}
    for table in tables:
        table.columns |= {
            name: replace(it, references=it.type) for name, it in table.columns.items() if it.type in names
        }
    return tables
