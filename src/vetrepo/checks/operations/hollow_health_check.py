from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.code.facts import calls_reached


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    checks = [route for route in code.app.routes if any(word in route.path for word in names["paths"])]
    calls = (call for route in checks if route.handler for call in calls_reached(route.handler))
    is_hollow = all(
        call.target or call.name in names["answers"] or call.parent in {it.handler for it in checks} for call in calls
    )
    if checks and is_hollow and all(it.handler and not it.guards for it in checks) and code.app.queries:
        yield at(checks[0].node, checks[0].path)
