"""The code that a request waits for, and the loops that repeat a call."""

from collections.abc import Iterator

from vetrepo.application.model import Route
from vetrepo.checks import Codebase
from vetrepo.code.facts import (
    Array,
    Assignment,
    Attribute,
    Block,
    Call,
    Function,
    Loop,
    Node,
    Object,
    conditions,
    is_discarded,
    loop_around,
)

_HAND_OFF = frozenset(
    "setTimeout setImmediate setInterval Thread submit add_task create_task to_thread run_in_executor on_commit".split()
)
_SELDOM_ASKED = ("setup", "install", "migrat", "seed", "e2e", "debug")
_DEEPEST = 4  # callers between a loop and what it repeats


def calls_awaited(start: Function, visited: set[Function]) -> Iterator[Call]:
    """Not those that are handed to a thread or a timer, left to finish alone, or behind a cache."""
    waiting = [start]
    for function in waiting:
        if function in visited or any("cache" in it.qualified.lower() for it in function.decorators):
            continue
        visited.add(function)
        for call in function.calls:
            if any(isinstance(it, Call) and it.name in _HAND_OFF and function.holds(it) for it in call.ancestors()):
                continue
            yield call
            if (target := call.target) and not _runs_once(call):
                waiting += [] if target.is_async and is_discarded(call) and not call.is_awaited else [target]


def _runs_once(call: Call) -> bool:
    """It makes a singleton: `if (!this.instance) this.instance = new Server()`."""
    target = call.parent.target if isinstance(call.parent, Assignment) else None
    tested = (it for test, _ in conditions(call) for it in test.find(Attribute)) if target else ()
    return isinstance(target, Attribute) and any(it.name == target.name for it in tested)


def in_requests(code: Codebase) -> dict[Call, Route]:
    """Each call with a route that waits for it: by preference an asynchronous one, then one that is no GET."""
    visited = set[Function]()
    routes = sorted(code.app.routes, key=lambda it: (not (it.handler and it.handler.is_async), it.method == "GET"))
    routes = [it for it in routes if it.is_served and not any(word in it.path for word in _SELDOM_ASKED)]
    starts = ((it, route) for route in routes for it in (route.handler, *route.hooks) if it)
    return {call: route for start, route in starts for call in calls_awaited(start, visited)}


def served(code: Codebase) -> set[Function | None]:
    return {function for route in code.app.routes if route.is_served for function in route.functions}


def is_served(code: Codebase, node: Node) -> bool:
    return any(it in code.view(served) for it in node.ancestors() if isinstance(it, Function))


def repeats(call: Call, depth: int = _DEEPEST) -> Iterator[tuple[Loop | Call, Node, Call]]:
    """Each loop over data that runs it, with that data and the call in the loop which leads to it."""
    if loop := loop_around(call):
        over = loop.collection if isinstance(loop, Loop) else loop.receiver
        is_last = isinstance(loop, Loop) and any(
            isinstance(it, Block) and it.exits and loop.holds(it) for it in call.ancestors()
        )
        if over and not is_last and not _has_a_fixed_length(over):
            yield loop, over, call
    elif depth and call.function and not call.function.decorators:
        for caller in call.function.callers:
            yield from repeats(caller, depth - 1)


def _has_a_fixed_length(collection: Node) -> bool:
    """It is spelt out, or counts attempts or batches."""
    root = collection.chain[-1]
    is_spelt_out = isinstance(root, Array | Object) and bool(root.children)
    return is_spelt_out or collection.matches("range()", "*settings.*", "*.batched()", "*chunk*()")
