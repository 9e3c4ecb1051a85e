from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import conditions, constant


def find(code: Codebase) -> Iterator[Seen]:
    servers = {call.file for call in code.facts.calls_named("listen")} if code.dependency("sequelize") else ()
    for call in code.facts.calls_named("sync"):
        is_forced = call.file in servers and constant(call.option("force")) is True
        if is_forced and not conditions(call) and not code.app.routes_through(call):
            yield at(call)
