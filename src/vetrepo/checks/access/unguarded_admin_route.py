from collections.abc import Iterator

from vetrepo.application import Access
from vetrepo.checks import Codebase, Seen, at


def find(code: Codebase) -> Iterator[Seen]:
    for route in (it for it in code.app.routes if it.handler and it.is_served and it.is_complete):
        steps = set(route.path.lower().split("/"))
        is_private = steps & {"admin", "debug", "internal"} and not steps & {"login", "logout", "signin", "health"}
        if is_private and route.access is Access.OPEN and not code.app.writes(route):  # those are among the red flags
            yield at(route.node, f"{route.method} {route.path}", "anyone")
