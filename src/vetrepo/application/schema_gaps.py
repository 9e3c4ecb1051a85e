"""What the code asks of a database, and the database lacks."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from vetrepo.application import Application
from vetrepo.application.migrations import Migrated
from vetrepo.application.model import Query
from vetrepo.code.facts import Call, string

Links = Mapping[str, Collection[str]]  # the tables that each table's foreign keys lead to


@dataclass(frozen=True)
class Gap:
    lacks: Literal["table", "column", "foreign key"]
    table: str
    name: str  # of the column, or of the table at the other end
    query: Query

    @property
    def kind(self) -> str:
        return f"missing-{self.lacks.replace(' ', '-')}"

    @property
    def label(self) -> str:
        return {"table": self.table, "column": f"{self.table}.{self.name}"}.get(
            self.lacks, f"{self.table} → {self.name}"
        )


def supabase_queries(app: Application) -> list[Query]:
    """Of the public schema."""
    queries = (it for it in app.queries if it.orm.name == "Supabase" and it.table_name.isidentifier())
    queries = (it for it in queries if not it.table_name.startswith(("_", "pg_")))
    return [it for it in queries if not {"schema", "storage"} & {link.name for link in _links(it.node)}]


def gaps(queries: Collection[Query], has: Callable[[str, str], bool], links: Links) -> list[Gap]:
    """`has` takes a table and a column, which is empty to ask for the table. Views are not among the `links`."""
    found: dict[str, Gap] = {}
    for query in queries:
        table = query.table_name.lower()
        if not has(table, ""):
            lacking = [Gap("table", table, "", query)]
        else:
            lacking = [Gap("column", table, it, query) for it in query.columns if not has(table, it.lower())]
            lacking = [it for it in lacking if it.name != "count"]
            joined = (it for it in _embedded(query) if it in links and table in links)
            lacking += [Gap("foreign key", table, it, query) for it in joined if not _are_linked(table, it, links)]
        found = {it.label: it for it in lacking} | found
    return sorted(found.values(), key=lambda it: it.label)


def _are_linked(one: str, other: str, links: Links) -> bool:
    """Directly, or by a table between them."""
    return other in links[one] or one in links[other] or any(one in it and other in it for it in links.values())


def _links(call: Call) -> list[Call]:
    return [call, *(it for it in call.callee.chain if isinstance(it, Call))]


def _embedded(query: Query) -> Iterator[str]:
    """`profiles`, of `select("id, seller:profiles!inner(name)")`."""
    for call in (it for it in _links(query.node) if it.name == "select"):
        depth, item = 0, ""
        for character in string(call.argument(0)) or "":
            if character == "(" and not depth:
                yield item.rpartition(":")[2].partition("!")[0].strip().lower()
            depth += (character == "(") - (character == ")")
            item = "" if character in ",()" else item + character


def loose_words(app: Application, paths: Collection[str], read: Callable[[str], str]) -> dict[str, set[str]]:
    """By table or view: what scripts beside the migrations define. They are in the repository, if not in order."""
    loose = Migrated.of([it for it in paths if it not in app.migrated.files and "discarded" not in it], read)
    return {name: words for name, words in loose.words.items() if words} | {it: {"like"} for it in loose.views}
