from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._words import words_in
from vetrepo.checks.money._payments import credit_in, is_to_a_provider
from vetrepo.code.facts import Node


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        confirms = (
            call for call in it.calls if is_to_a_provider(it, call) and call.name != "create" and not call.is_new
        )
        if (
            any(confirms)
            and it.is_named(names_of(__name__)["confirms"])
            and (credit := credit_in(it))
            and not _remembers(it)
        ):
            yield it.seen(credit[1], credit[0])


def _remembers(it: Handling) -> bool:
    """It looks the payment up among its own records, or asks whether one is settled."""
    names = names_of(__name__)
    for query in (each for each in it.queries if each.kind is Kind.READ or "upsert" in each.verbs):
        is_of_the_account = has_word(query.table_name, names["accounts"])  # which holds the balance, and no payments
        wanted = names["references"] + (() if is_of_the_account else ("id",))
        if any(has_word(each, wanted) for each in words_in(query.node.find(Node))):
            return True
    return it.calls_one(names["remembers"])
