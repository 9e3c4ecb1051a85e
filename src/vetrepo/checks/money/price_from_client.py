from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, Sent, handlings
from vetrepo.checks.access._schemas import stored_fields, tests_of
from vetrepo.checks.access._words import words, words_in
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.money._payments import is_to_a_provider, sales_written_by_customers
from vetrepo.code.facts import UNKNOWN, Call, constant, loop_around
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in (
        each for each in code.view(handlings) if each.route.method != "GET" and not each.is_named(names["own_choice"])
    ):
        charged = [sent for call in it.calls if is_to_a_provider(it, call) for sent in it.sent_to(call)]
        is_a_sale = it.writes_to(words().sales) if it.tables_written else it.is_named(words().sales)
        kept = stored_fields(it) if is_a_sale and it.route.method in ("POST", "ANY") else []
        prices = [sent for sent in (*charged, *kept) if has_word(sent.name, names["prices"])]
        if (trusted := [sent for sent in prices if not _is_checked(it, sent)]) and not is_privileged(it):
            severity = Severity.CRITICAL if trusted[0] in charged and trusted[0].name != "amount" else None
            yield it.seen(trusted[0].place, ticked((sent.name for sent in trusted), 3), severity)
    triggers = "".join(map(code.text, code.paths("*.sql"))).lower()  # which may set a column themselves
    for query, values in sales_written_by_customers(code):
        columns = [key for key in values if has_word(key, names["prices"]) and f"new.{key}" not in triggers]
        if columns and query.kind is Kind.CREATE:
            yield code.view(Screens).seen(query.node, ticked(columns, 3))


def _is_checked(it: Handling, sent: Sent) -> bool:
    """Against a figure of the server's. A fixed bound, such as zero, is no price."""
    if sent.name == "amount" and any(has_word(each, names_of(__name__)["own_money"]) for each in words_in(it.nodes)):
        return True
    if any(key == sent.name and loop_around(value) and not it.sent(value) for key, value in it.pairs):
        return True  # each line's price is replaced
    compared = (each for each in tests_of(it, sent.name) if not isinstance(each, Call))
    return any(all(constant(operand) is UNKNOWN for operand in each.operands) for each in compared)
