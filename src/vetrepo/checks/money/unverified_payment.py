from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.checks.money._payments import credit_in, has_a_provider, is_to_a_provider, says_paid, written_by_customers
from vetrepo.code.facts import Call, Node


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        if it.is_named(names["not_the_customers"]) or not it.app.writes(it.route):
            continue
        asked = [call for call in it.calls if is_to_a_provider(it, call)]
        if not asked and not any(has_word(call.name, names["verifies"]) and not call.target for call in it.calls):
            if (place := _marks_paid(it)) and not it.is_privileged and not _calls_out(it):
                why = (
                    "without asking the payment provider"
                    if code.view(has_a_provider)
                    else "though no money is ever taken"
                )
                yield it.seen(place, why)
        elif look_up := next((call for call in asked if call.callee.matches(*names["look_ups"])), None):
            read = [node for node in it.nodes if has_word(field_name(node), ("paymentstatus", "status", "paid"))]
            if not read or (credit_in(it) and not any(look_up in node.chain for node in read)):
                yield it.seen(look_up, "without looking whether the payment went through")
    for query, values in written_by_customers(code):
        if any(says_paid(key, value) for key, value in values.items()):
            yield code.view(Screens).seen(query.node, "from the customer's own browser")


def _marks_paid(it: Handling) -> Node | None:
    replied = {flow.node for flow in it.replies}
    for key, value in it.pairs:
        call = value.around(Call)
        is_a_filter = call and (query := it.app.query_at(call)) and query.kind is Kind.READ
        if says_paid(key, value) and value not in replied and not is_a_filter:
            return value
    credit = credit_in(it) if it.is_named(names_of(__name__)["top_ups"]) else None
    if credit and it.sent(credit[1]):
        return credit[1]
    return next((sent.place for sent in it.stored if has_word(sent.name, ("ispaid", "paymentstatus"))), None)


def _calls_out(it: Handling) -> bool:
    return any(each.node in it.calls for each in it.app.requests)
