import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import is_query, stored
from vetrepo.code.facts import Function, Literal, upstream

_CREDENTIAL = re.compile(
    r"(?i)(?:token|secret|password|otp|(?:api|auth\w*|reset|verif\w+|invite|pin)_?(?:key|code)|one_?time\w+)$"
)


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    weak = set(app.facts.calls(*library().weak_random))
    if not weak:
        return
    named = list(code.view(stored))
    named += [(it.name, result) for it in app.facts.all(Function) for result in it.results]
    for name, value in named:
        if _CREDENTIAL.search(name) and "seed" not in value.file.path and not isinstance(value, Literal):
            made = (it.node for it in upstream(value, lambda node: is_query(app, node)))
            if call := next((it for it in made if it in weak), None):
                weak.remove(call)
                yield at(call, call.callee.qualified, detail=name)
