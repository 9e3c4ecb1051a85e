from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.money._payments import is_to_a_provider
from vetrepo.code.facts import Attribute, Literal


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), code.view(handlings)
    for it in routes:
        seller = next((key for key, _ in it.pairs if has_word(key, names["sellers"])), None)
        charges = (call for call in it.calls if is_to_a_provider(it, call) and call.name in ("create", "fetch", "post"))
        if seller and (charge := next(charges, None)):
            said = [each.name for each in code.facts.all(Attribute)] + [each.name for each in code.app.tables]
            said += [str(each.value) for route in routes for each in route.nodes if isinstance(each, Literal)]
            said += [key for route in routes for key, _ in route.pairs] + [route.label for route in routes]
            if not any(has_word(each, names["payouts"]) for each in said):
                yield it.seen(charge, seller)
            return
