from collections import defaultdict
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, ticked
from vetrepo.checks.unfinished._reach import Reach


def find(code: Codebase) -> Iterator[Seen]:
    app, dead, by_file = code.app, set(code.view(Reach).dead), defaultdict(list)
    for route in app.routes if any(it.is_served for it in app.routes) else ():
        if not route.is_served and (app.knows_all_routes or route.node.file in dead):
            by_file[route.node.file].append(route)
    for routes in by_file.values():
        yield at(routes[0].node, routes[0].node.file.path, ticked(f"{it.method} {it.path}" for it in routes))
