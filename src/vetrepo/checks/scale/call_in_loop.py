from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale import query_in_loop
from vetrepo.checks.scale._requests import repeats
from vetrepo.code.facts import Loop


def find(code: Codebase) -> Iterator[Seen]:
    kinds = {
        **names_of("slow_work_in_request"),
        "opens a new database connection": names_of("connection_per_request")["servers"],
    }
    costly = {call: what for what, names in kinds.items() if what != "sleeps" for call in code.facts.calls(*names)}
    costly |= {it.node: "runs a database query" for it in code.app.queries if query_in_loop.is_sent(it.node)}
    told = {seen.node for seen in query_in_loop.find(code)}
    found = {}
    for start, what in costly.items():
        for loop, _, call in repeats(start):
            is_set_up = any(word in call.file.path.lower() for word in names_of(__name__)["set_up"])
            if isinstance(loop, Loop) and call not in told and not is_set_up:  # `map` starts them all at once
                found[loop, what] = at(call, what)
    yield from found.values()
