from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._schemas import stored_fields
from vetrepo.checks.access._words import words
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.checks.money._payments import (
    credit_in,
    has_a_provider,
    is_to_a_provider,
    sales_written_by_customers,
    says_paid,
)
from vetrepo.code.facts import Node, Operation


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
        elif signed := _proves_another_order(it):
            yield it.seen(signed, "on the signature of any other payment, however small")
        elif not asked and (place := _marks_paid(it)) and not (is_privileged(it) or _may_verify(it)):
            yield it.seen(
                place,
                "without asking the payment provider" if code.view(has_a_provider) else "though no money is taken",
            )
        elif not asked and (credit := _gives_credit(it)):
            yield it.seen(credit[1], f"by adding to `{credit[0]}` whatever the request asks for, with no payment")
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
        iter(paid + [sent.place for sent in stored_fields(it) if has_word(sent.name, ("ispaid", "paymentstatus"))]),
        None,
    )


def _gives_credit(it: Handling) -> tuple[str, Node] | None:
    """Not where one balance is paid for from another."""
    if not it.is_named(names_of(__name__)["buys"]) or it.is_named(("admin*",)) or _may_verify(it):
        return None
    spends = any(value.member("decrement") or getattr(value.origin, "operator", "") == "-" for _, value in it.pairs)
    credit = credit_in(it)
    return credit if credit and it.sent(credit[1]) and not spends else None


def _proves_another_order(it: Handling) -> Node | None:
    """The provider's own id of the order is signed, yet neither finds the record nor is compared with it."""
    ids = names_of(__name__)["signed_ids"]
    given = [each for each in it.nodes if has_word(field_name(each), ids) and it.sent(each)]
    others = (
        each for each in (*it.fields, *map(field_name, it.nodes)) if has_word(each, names_of(__name__)["own_ids"])
    )
    if not (given and any(others) and any(says_paid(*pair) for pair in it.pairs)):
        return None
    filters = (
        each.node if each.kind is Kind.READ else each.node.argument(0)
        for each in it.queries
        if each.kind is not Kind.CREATE
    )
    uses = [each for query in filter(None, filters) for each in query.find(Node)]
    uses += [
        each for test in it.nodes if isinstance(test, Operation) and test.operator in EQUALITY for each in test.operands
    ]
    is_bound = any(has_word(field_name(each.origin), ids) for each in uses) or it.calls_one(("fetch",))
    return None if is_bound else given[0]


def _may_verify(it: Handling) -> bool:
    verifies = (has_word(call.name, names_of(__name__)["verifies"]) and not call.target for call in it.calls)
    asks = any(call.callee.matches("requests.*", "httpx.*", "urllib.*", "axios*") for call in it.calls)
    return asks or any(verifies) or any(each.node in it.calls for each in it.app.requests)
