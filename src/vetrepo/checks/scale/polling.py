from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._reads import select_in
from vetrepo.code.facts import Call, Loop, Node, calls_reached, constant


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    timers: list[Node] = [it for it in code.facts.calls("setInterval") if _is_short(it.argument(1), 10_000)]
    for loop in (it for it in code.facts.all(Loop) if constant(it.test) is True):
        if any(it.callee.matches(*names["sleeps"]) and _is_short(it.argument(0), 10) for it in calls_reached(loop, 1)):
            timers.append(loop)
    for timer in timers:
        if source := next(filter(None, (_source(code, it) for it in calls_reached(timer, 3))), None):
            yield at(timer, source)


def _is_short(delay: Node | None, longest: int) -> bool:
    length = constant(delay)
    return isinstance(length, int | float) and length <= longest


def _source(code: Codebase, call: Call) -> str:
    if select_in(call):
        return "the database"
    if call.callee.matches(*names_of(__name__)["listings"]):
        return "the file system"
    return "the server" if any(it.node is call and it.is_internal for it in code.app.requests) else ""
