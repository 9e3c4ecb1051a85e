from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.bugs._locking import is_serialised
from vetrepo.checks.hazards._library_calls import file_uses
from vetrepo.checks.hazards._shapes import same


def find(code: Codebase) -> Iterator[Seen]:
    uses = file_uses(code.facts)
    for route in code.app.routes if any(it.mode == "w" for it in uses) else ():
        own = [it for it in uses if it.call.function in route.functions]
        # Node runs a handler that never waits to its end before the next.
        reads = [it.path for it in own if it.mode == "r" and not it.call.name.endswith("Sync")]
        writes = [it for it in own if it.mode == "w" and any(same(it.path, path) for path in reads)]
        if writes and route.handler and route.method != "GET" and not is_serialised(route.functions):
            yield at(route.handler)
