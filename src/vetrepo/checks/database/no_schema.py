from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.hazards._shapes import stored
from vetrepo.code.facts import constant


def find(code: Codebase) -> Iterator[Seen]:
    """Only of queries in SQL or to Supabase: other stores make their collections as they go."""
    if _has_entities_that_nothing_creates(code):
        queries = [it for it in code.app.queries if it.table]
    elif code.app.tables or any(not it.endswith(".sql") for it in code.paths(*names_of(__name__)["holders"])):
        return
    else:
        queries = [
            it for it in code.app.queries if it.table_name.isidentifier() and (it.orm.name == "Supabase" or it.orm.sql)
        ]
    if len({it.table_name for it in queries}) < (1 if any(it.orm.name == "Supabase" for it in queries) else 2):
        return
    texts = (
        code.text(it).lower() for it in (*code.facts.files, *code.documents, *code.paths("*.sql", "*.txt", "*.sh"))
    )
    if not any("create table" in it or "createtable" in it for it in texts):
        yield at(queries[0].node, ticked(it.table_name for it in queries), about="migrations")


def _has_entities_that_nothing_creates(code: Codebase) -> bool:
    switches = [value for name, value in code.view(stored) if name == "synchronize"]
    is_off = bool(switches) and all(constant(it) is False for it in switches)
    return (
        is_off
        and not code.paths("*migration*/*", "*.sql")
        and "schema:sync" not in "".join(map(code.text, code.paths("package.json")))
    )
