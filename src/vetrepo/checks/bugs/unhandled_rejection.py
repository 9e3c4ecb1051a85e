from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import Call, Function, Try


def find(code: Codebase) -> Iterator[Seen]:
    express = code.dependency("express")
    is_mended = any(map(code.dependency, ("express-async-errors", "express-promise-router")))
    if not express or is_mended or not (express.constraint or "").lstrip("^~=").startswith("4"):
        return
    for route in code.app.routes:
        given = route.node.arguments[-1:] if isinstance(route.node, Call) and route.framework.name == "Express" else []
        is_bare = given and given[0].origin is route.handler and not any(isinstance(it, Call) for it in given[0].trail)
        if is_bare and route.handler and _may_reject(route.handler, 2):
            yield at(route.handler)


def _may_reject(function: Function, depth: int) -> bool:
    waits = (it for it in function.calls if it.is_awaited and it.function is function and it.name != "catch")
    bare = [it for it in waits if not it.around(Try)]
    return any(not it.target or (depth and _may_reject(it.target, depth - 1)) for it in bare)
