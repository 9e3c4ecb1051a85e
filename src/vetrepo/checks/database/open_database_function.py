from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from vetrepo.application import Column, Table
from vetrepo.application.names import has_word
from vetrepo.application.row_access import RowAccess, access_words, private_columns
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.database._misuses import row_access

if TYPE_CHECKING:
    from vetrepo.application.migrations import SqlFunction


def find(code: Codebase) -> Iterator[Seen]:
    if not (access := code.view(row_access)).is_public:
        return
    functions, tables = code.app.migrated.functions, code.app.migrated.tables
    for name, it in functions.items():
        is_open = "definer" in it.head and {"public", "anon"} & it.callers and "trigger" not in it.result
        takes_a_key = any(has_word(word, access_words().keys) for word in it.parameters)
        if is_open and not takes_a_key and not _asks_who_calls(it, functions, {name}):
            for detail in [*_grants(it, tables, access), *_shows(it, tables)][:1]:
                yield Seen(it.at.path, it.at.line, name, detail, about=name)


def _grants(function: SqlFunction, tables: Mapping[str, Table], access: RowAccess) -> Iterator[str]:
    """Without parameters, or once a date has passed, it is a job that does the same whoever starts it."""
    is_a_job = not function.parameters or any(it in pairwise(function.body) for it in (("<=", "now"), ("<", "now")))
    words = [] if is_a_job else [it for it in function.body if it not in ("public", ".")]
    assigned = [
        name
        for before, (name, after) in zip(words, pairwise(words[1:]), strict=False)
        if before in ("set", ",") and after == "="
    ]
    for name in dict.fromkeys(after for before, after in pairwise(words) if before in ("update", "into")):
        table = tables.get(name) or Table(name, "SQL", "", 0, columns={it: Column(it, "decimal") for it in assigned})
        for _, column, value in access.privileges(table):
            if column in assigned or value in words:
                yield f"set `{name}.{column}`"


def _shows(function: SqlFunction, tables: Mapping[str, Table]) -> Iterator[str]:
    for table in (it for name, it in tables.items() if name in function.body and it.row_security):
        shown = (it for it in private_columns(table) if it in function.result or table.name in function.result)
        yield from (f"read `{table.name}.{it}`" for it in shown)


def _asks_who_calls(function: SqlFunction, functions: Mapping[str, SqlFunction], asked: set[str]) -> bool:
    if not {*function.body}.isdisjoint(names_of(__name__)["the_caller"]):
        return True
    called = functions.keys() & {*function.body} - asked
    asked |= called
    return any(_asks_who_calls(functions[it], functions, asked) for it in called)
