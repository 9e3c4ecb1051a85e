from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.access._words import words_in
from vetrepo.code.facts import Literal


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    texts = {it.value for it in code.facts.all(Literal) if isinstance(it.value, str)}
    sells = any("subscription" in words_in(it.find(Literal)) for it in code.facts.calls(*names["check_outs"]))
    if not sells or any(it.startswith(names["endings"]) for it in texts):
        return
    hooks = [it for it in code.view(handlings) if names["completed"][0] in words_in(it.nodes)]
    # The notice's own handler looks up the new subscription, which tells nothing of its end.
    asks = (
        it
        for it in code.facts.calls(*names["asks"])
        if it.name == "list" or all(it not in each.calls for each in hooks)
    )
    if not any(asks) and not any(map(code.dependency, names["synchronisers"])):
        yield from (it.seen() for it in hooks[:1])
