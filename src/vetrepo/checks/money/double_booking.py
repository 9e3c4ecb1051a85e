from collections.abc import Iterator

from vetrepo.application import Kind, Table
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.access._schemas import stored_fields


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        if not (table := it.writes_to(names["bookings"])) or it.route.method not in ("POST", "ANY"):
            continue
        when = next((sent for sent in stored_fields(it) if has_word(sent.name, names["times"])), None)
        is_for_one = any(has_word(each, names["booked"]) for each in (*it.fields, *table.columns))
        read = (each.table_name for each in it.queries if each.kind is Kind.READ)
        looks = it.calls_one(names["looks"]) or any(
            each == table.name or has_word(each, names["looks"]) for each in read
        )
        if (
            when
            and is_for_one
            and not looks
            and Kind.CREATE in it.app.writes(it.route)
            and not _is_constrained(code, table)
        ):
            yield it.seen(when.place, table.name)


def _is_constrained(code: Codebase, table: Table) -> bool:
    """Over several columns, which the model of tables does not tell."""
    texts = (code.text(path).lower() for path in {table.path, *code.paths("*.sql")})
    return any(sign in text for text in texts for sign in names_of(__name__)["constraints"])
