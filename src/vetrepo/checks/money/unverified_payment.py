from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, handlings, words
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.checks.money._payments import (
    credit_in,
    has_a_provider,
    is_to_a_provider,
    sales_written_by_customers,
    says_paid,
)
from vetrepo.code.facts import Node


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        if it.is_named(names["not_the_customers"]) or not it.app.writes(it.route):
            continue
        asked = [call for call in it.calls if is_to_a_provider(it, call)]
        if look_up := next((call for call in asked if call.callee.matches(*names["look_ups"])), None):
            read = [node for node in it.nodes if has_word(field_name(node), ("paymentstatus", "status", "paid"))]
            if not read or (credit_in(it) and not any(look_up in node.chain for node in read)):
                yield it.seen(look_up, "without looking whether the payment went through")
        elif not asked and (place := _marks_paid(it)) and not (it.is_privileged or _may_verify(it)):
            yield it.seen(
                place,
                "without asking the payment provider" if code.view(has_a_provider) else "though no money is taken",
            )
    for query, values in sales_written_by_customers(code):
        if any(says_paid(key, value) for key, value in values.items()):
            yield code.view(Screens).seen(query.node, "from the customer's own browser")


def _marks_paid(it: Handling) -> Node | None:
    """A sale, and not a bill that its owner ticks off."""
    if not (it.is_named(words().sales) or it.writes_to(words().sales)):
        return None
    replied, reads = {flow.node for flow in it.replies}, [each.node for each in it.queries if each.kind is Kind.READ]
    paid = [value for key, value in it.pairs if says_paid(key, value)]
    paid = [value for value in paid if value not in replied and not any(each.holds(value) for each in reads)]
    return next(
        iter(paid + [sent.place for sent in it.stored if has_word(sent.name, ("ispaid", "paymentstatus"))]), None
    )


def _may_verify(it: Handling) -> bool:
    verifies = (has_word(call.name, names_of(__name__)["verifies"]) and not call.target for call in it.calls)
    return any(verifies) or any(each.node in it.calls for each in it.app.requests)
