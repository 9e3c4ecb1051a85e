from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.money._payments import is_idle, names_a_provider, takes_notices
from vetrepo.code.facts import Call

_NEVER_ASKS = "sends customers to the checkout, and no code receives or asks for the result"


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), code.view(handlings)
    asks = any(it.callee.matches(*names["asks"]) for it in code.facts.calls_named(*names["asking_verbs"]))
    listens = any(has_word(it.path, names["listeners"]) for it in code.app.routes)
    if code.app.tables and not (asks or listens or any(map(code.dependency, names["synchronisers"]))):
        for it in routes:
            yield from (it.seen(call, _NEVER_ASKS) for call in it.calls if _checks_out(call))
    notified = [it for it in routes if takes_notices(it) and names_a_provider(it.route.template)]
    if code.app.tables and all(map(is_idle, notified)) and not asks:
        yield from (it.seen(None, "only writes the provider's notice to the log") for it in notified[:1])


def _checks_out(call: Call) -> bool:
    """One that is confirmed at once brings its own result."""
    return call.callee.matches(*names_of(__name__)["check_outs"]) and not call.option("confirm")
