from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.checks.access._handling import Handling, Sent, given_to, handlings, words_in
from vetrepo.checks.access._schemas import stored_fields, tests_of
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.money._payments import is_to_a_provider, written_by_customers
from vetrepo.code.facts import UNKNOWN, Call, constant, loop_around
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        if it.route.method == "GET" or it.is_named(names["own_choice"]):
            continue
        charged = [
            sent
            for call in it.calls
            if is_to_a_provider(it, call)
            for value in given_to(call)
            for sent in it.sent(value)
        ]
        is_a_sale = it.route.method in ("POST", "ANY") and any(
            has_word(each.name, names["sales"]) for each in it.tables_written
        )
        kept = stored_fields(it) if is_a_sale or (not it.tables_written and it.is_named(names["sales"])) else []
        trusted = [
            sent for sent in (*charged, *kept) if has_word(sent.name, names["prices"]) and not _is_checked(it, sent)
        ]
        if trusted and any(has_word(each, names["own_money"]) for each in words_in(it.nodes)):
            trusted = [sent for sent in trusted if sent.name != "amount"]
        if trusted and not it.is_privileged and not it.is_named(("admin*",)):
            severity = Severity.CRITICAL if trusted[0] in charged and trusted[0].name != "amount" else None
            yield it.seen(trusted[0].place, ticked((sent.name for sent in trusted), 3), severity)
    sql = "".join(map(code.text, code.paths("*.sql"))).lower()
    for query, values in written_by_customers(code):
        prices = [
            key for key in values if has_word(key, names["prices"]) and f"new.{key}" not in sql
        ]  # a trigger may set it
        if (
            prices
            and query.kind is Kind.CREATE
            and has_word(query.table_name, names["sales"])
            and "cart" not in query.table_name
        ):
            yield code.view(Screens).seen(query.node, ticked(prices, 3))


def _is_checked(it: Handling, sent: Sent) -> bool:
    """Against a figure of the server's. A fixed bound, such as zero, is no price."""
    if any(key == sent.name and loop_around(value) and not it.sent(value) for key, value in it.pairs):
        return True  # each line's price is replaced
    compared = (each for each in tests_of(it, sent.name) if not isinstance(each, Call))
    return any(all(constant(operand) is UNKNOWN for operand in each.operands) for each in compared)
