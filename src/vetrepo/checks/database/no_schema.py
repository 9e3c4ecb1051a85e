from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of, ticked


def find(code: Codebase) -> Iterator[Seen]:
    """Only of queries in SQL or to Supabase: other stores make their collections as they go."""
    queries = [it for it in code.app.queries if it.table_name and (it.orm.name == "Supabase" or it.orm.sql)]
    if len({it.table_name for it in queries}) < 2 or code.app.tables:
        return
    kept = code.paths(*names_of(__name__)["holders"])
    texts = (
        code.text(it).lower() for it in (*code.facts.files, *code.documents, *code.paths("*.sql", "*.txt", "*.sh"))
    )
    if not kept and not any("create table" in it or "createtable" in it for it in texts):
        yield at(queries[0].node, ticked(it.table_name for it in queries), about="migrations")
