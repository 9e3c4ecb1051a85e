from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import with_callers
from vetrepo.code.facts import With, parts, reached


def find(code: Codebase) -> Iterator[Seen]:
    facts = code.facts
    connections = [
        it for it in facts.calls(*library().connect) if not {"autocommit", "isolation_level"} & {*it.keywords}
    ]
    if not connections or facts.stores.keys() & {"autocommit", "isolation_level"}:
        return
    commits = [it.function for it in facts.calls_named("commit")]
    commits += [it.function for it in facts.all(With) if any(each.origin in connections for each in it.contexts)]
    handlers = {it.handler for it in code.app.routes}
    if None in commits or any(it and it.decorators and it not in handlers for it in commits):
        return  # a teardown hook or a context manager may commit for all
    for call in facts.calls_named("execute", "executemany"):
        verb = next(iter(parts(call.argument(0))), "")
        writes = isinstance(verb, str) and verb.lstrip().upper().startswith(("INSERT", "UPDATE", "DELETE"))
        if writes and call.function and any(it in connections for it in call.chain):
            nearby = (each for caller in with_callers(call.function) for each in reached(caller))
            yield from () if any(it in commits for it in nearby) else [at(call)]
