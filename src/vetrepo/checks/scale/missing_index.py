from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.scale._reads import select_in
from vetrepo.checks.scale._requests import in_requests


def find(code: Codebase) -> Iterator[Seen]:
    """Only in plain SQL on one table whose schema is SQL too: an ORM adds indexes of its own."""
    indexes_keys = any(map(code.dependency, names_of(__name__)["mysql"]))
    wanting = {}
    for call in code.view(in_requests) if any(not table.node for table in code.app.tables) else ():
        words = select_in(call)
        if words.count("from") != 1 or "where" not in words or {"join", "like", "ilike", "{}"} & {*words}:
            continue
        if (table := code.app.table(words[words.index("from") + 1])) and table.row_security is not None:
            columns = [table.columns[it] for it in words[words.index("where") :] if it in table.columns]
            if columns and not any(
                it.is_primary or it.is_unique or it.is_indexed or (it.references and indexes_keys) for it in columns
            ):
                wanting[f"{table.name}.{columns[0].name}"] = call
    if wanting:
        yield at(next(iter(wanting.values())), ticked(wanting))
