from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), code.view(handlings)
    asks = any(it.callee.matches(*names["asks"]) for it in code.facts.calls_named(*names["asking_verbs"]))
    listens = any(has_word(it.path, names["listeners"]) for it in code.app.routes)
    if code.app.tables and not (asks or listens or any(map(code.dependency, names["synchronisers"]))):
        for it in routes:
            yield from (it.seen(call) for call in it.calls if call.callee.matches(*names["check_outs"]))
