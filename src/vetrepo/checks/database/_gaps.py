from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from vetrepo.checks import Codebase, Seen, at, ticked
from vetrepo.checks.unfinished._reach import Reach

if TYPE_CHECKING:
    from vetrepo.application.schema_gaps import Gap


def gaps_of(code: Codebase, kind: str) -> Iterator[Seen]:
    found = [it for it in code.view(_gaps) if it.kind == kind]
    return (at(it.query.node, ticked(each.label for each in found), about=it.table) for it in found)


def _gaps(code: Codebase) -> list[Gap]:
    from vetrepo.application.schema_gaps import gaps, loose_words, supabase_queries

    dead = set(code.view(Reach).dead)
    queries = [it for it in supabase_queries(code.app) if it.node.file not in dead]
    if not queries or not (migrated := code.app.migrated).tables:
        return []
    loose = loose_words(code.app, code.paths("*.sql"), code.text)

    def has(table: str, column: str) -> bool:
        if table not in migrated.tables:
            return (
                table in migrated.views
                or "create" in migrated.words[table]
                or bool({"create", "like"} & loose.get(table, set()))
                or bool(code.app.table(table))
            )
        is_a_copy = not migrated.words[table].isdisjoint(("like", "inherits", "partition", "select"))
        return not column or is_a_copy or column in migrated.words[table] or column in loose.get(table, ())

    links = {
        name: {it for it in migrated.tables if it != name and it in migrated.words[name] | loose.get(name, set())}
        | ({name} & {it.references for it in table.columns.values()})
        for name, table in migrated.tables.items()
    }
    return gaps(queries, has, links)
