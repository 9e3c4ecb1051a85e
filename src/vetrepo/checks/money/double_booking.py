from collections.abc import Iterator

from vetrepo.application import Kind, Table
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.access._schemas import stored_fields
from vetrepo.checks.access._words import words_in
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.money._payments import sales_written_by_customers
from vetrepo.code.facts import Name


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        if not (table := it.writes_to(names["bookings"])) or it.route.method not in ("POST", "ANY"):
            continue
        when = next((sent for sent in stored_fields(it) if has_word(sent.name, names["times"])), None)
        if not when and any(has_word(each, names["times"]) for each in table.columns):
            when = next((sent for sent in it.stored if not sent.name), None)
        is_for_one = any(has_word(each, names["booked"]) for each in (*it.fields, *table.columns))
        reads = [each for each in it.queries if each.kind is Kind.READ]
        read = [each.table_name for each in reads] + words_in(node for each in reads for node in each.node.find(Name))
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
            yield it.seen(when.place, f"`{table.name}` without looking for one that overlaps")
    yield from _from_the_browser(code)


def _from_the_browser(code: Codebase) -> Iterator[Seen]:
    """What a page looks up first holds nobody back, and row policies hide other customers' bookings from it."""
    names = names_of(__name__)
    for query, values in sales_written_by_customers(code):
        is_a_booking = query.kind is Kind.CREATE and has_word(query.table_name, names["bookings"])
        has_a_slot = all(any(has_word(key, names[kind]) for key in values) for kind in ("times", "booked"))
        if not (is_a_booking and has_a_slot and query.table) or _is_constrained(code, query.table):
            continue
        if not any(has_word(it, names["looks"]) for it in code.app.migrated.functions):
            detail = f"`{query.table_name}` straight from the browser, and the database refuses no overlap"
            yield code.view(Screens).seen(query.node, detail)


def _is_constrained(code: Codebase, table: Table) -> bool:
    """Over several columns, which the model of tables does not tell."""
    texts = (code.text(path).lower() for path in {table.path, *code.paths("*.sql")})
    return any(sign in text for text in texts for sign in names_of(__name__)["constraints"])
