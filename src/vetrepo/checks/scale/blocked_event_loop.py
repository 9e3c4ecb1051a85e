from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._requests import in_requests
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for call in code.facts.calls(*names["long"], *names["short"]):
        route = code.view(in_requests).get(call)
        if route and route.handler and (route.handler.is_async or not call.file.is_python):
            yield at(
                call, call.callee.qualified, severity=Severity.LOW if call.callee.matches(*names["short"]) else None
            )
