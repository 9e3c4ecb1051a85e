from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import EQUALITY, ORDER, comparisons, field_name
from vetrepo.code.facts import (
    Call,
    Catch,
    Jump,
    Loop,
    Node,
    Operation,
    Raise,
    Return,
    Try,
    calls_reached,
    conditions,
    constant,
    reached,
)


def find(code: Codebase) -> Iterator[Seen]:
    for loop in code.facts.all(Loop):
        if not loop.collection and (not loop.test or constant(loop.test)) and _retries(loop.body):
            yield from _unless_limited(loop, loop.body)
    for catch in code.facts.all(Catch):
        again = (it for it in catch.body.find(Call) if catch.function in reached(it, 2))
        attempt = catch.parent
        if isinstance(attempt, Try) and any(not conditions(it) for it in again) and _may_fail(attempt.body):
            yield from _unless_limited(catch, attempt)


def _retries(body: Node) -> bool:
    """It leaves only on success: at the end of a `try`, or where a reply's status is good."""
    for attempt in body.find(Try, nested=False):
        if attempt.body.exits and attempt.catches and not any(map(_leaves, attempt.catches)):
            return True
    exits = [*body.find(Return, nested=False), *body.find(Jump, nested=False)]
    return len(exits) == 1 and any(_means_success(*it) for it in conditions(exits[0]) if body.holds(it.test))


def _means_success(test: Node, holds: bool) -> bool:
    if isinstance(test, Operation) and test.operator in EQUALITY and 200 in map(constant, test.operands):
        return holds == (test.operator == "==")
    return holds and field_name(test) == "ok"


def _may_fail(body: Node) -> bool:
    names = names_of(__name__)["may_fail_for_long"]
    return any(it.name in names or it.callee.matches(*library().fetch) for it in calls_reached(body, 2))


def _leaves(catch: Catch) -> bool:
    return any(catch.find(Return)) or any(it.text.startswith("break") for it in catch.find(Jump))


def _unless_limited(place: Node, body: Node) -> Iterator[Seen]:
    names = {it.name for it in calls_reached(body, 2)}
    bounds = [it for it in comparisons(body, ORDER) if not any("status" in field_name(each) for each in it.operands)]
    gives_up = any(each for it in body.find(Catch) for each in it.find(Raise)) or "exit" in names
    if not bounds and not gives_up and _may_fail(body):
        yield at(place, detail="" if names & {"sleep", "setTimeout", "wait", "delay"} else " and no backoff")
