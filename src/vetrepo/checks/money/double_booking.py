from collections.abc import Iterator

from vetrepo.application import Kind, Table
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.access._schemas import stored_fields


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        table = next((each for each in it.tables_written if has_word(each.name, names["bookings"])), None)
        if not table or it.route.method not in ("POST", "ANY") or Kind.CREATE not in it.app.writes(it.route):
            continue
        fields = [sent.name for sent in stored_fields(it)]
        is_for_one = any(has_word(each, names["booked"]) for each in (*fields, *table.columns))
        looks = [
            each
            for each in it.queries
            if each.kind is Kind.READ and (each.table is table or has_word(each.table_name, names["looks"]))
        ]
        looks += [each for each in it.calls if has_word(each.name, names["looks"])]  # type: ignore[misc]
        if (
            is_for_one
            and any(has_word(each, names["times"]) for each in fields)
            and not looks
            and not _is_constrained(code, table)
        ):
            yield it.seen(next(sent.place for sent in stored_fields(it)), table.name)


def _is_constrained(code: Codebase, table: Table) -> bool:
    """Over several columns, which the model of tables does not tell."""
    texts = (code.text(path).lower() for path in {table.path, *code.paths("*.sql")})
    return any(sign in text for text in texts for sign in names_of(__name__)["constraints"])
