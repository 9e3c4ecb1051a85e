from collections.abc import Iterator

from vetrepo.application.tables import outermost
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._requests import in_requests
from vetrepo.code.facts import Call, Name, Parameter, conditions, is_discarded


def find(code: Codebase) -> Iterator[Seen]:
    found = {}
    own = {request.node for request in code.app.requests if request.is_internal}
    for what, names in names_of(__name__).items():
        for call in code.facts.calls(*names):
            if (route := code.view(in_requests).get(call)) and call not in own and _holds_up(call):
                label = f"{route.method} {route.path}".removeprefix("ANY ")
                name = call.name if "(" in call.callee.qualified else call.callee.qualified.removeprefix("?.")
                found[route, what] = at(call, label, f"{what} with `{name}`")
    yield from found.values()


def _holds_up(call: Call) -> bool:
    """It is no promise that is left alone, and no flag such as `wait` chooses it."""
    whole = outermost(call)
    is_left = is_discarded(whole) and not (call.file.is_python or whole.is_awaited or call.name.endswith("Sync"))
    flags = (it for test, holds in conditions(call) if holds and isinstance(test, Name) for it in test.bindings)
    return not is_left and not any(isinstance(it, Parameter) and it.default for it in flags)
