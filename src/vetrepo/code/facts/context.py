"""The circumstances in which a piece of code runs."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from vetrepo.code.facts.nodes import Block, Call, Catch, Function, If, Loop, Node, Operation, Try

ITERATING = frozenset("forEach map flatMap filter reduce find findIndex some every".split())
_FURTHEST = 500  # statements of a block that are searched for an early exit


class Condition(NamedTuple):
    test: Node  # never a `not`
    holds: bool


def is_discarded(node: Node) -> bool:
    """It stands alone as a statement, so nothing takes its value."""
    return isinstance(node.parent, Block) and node in node.parent.children


def loop_around(node: Node) -> Loop | Call | None:
    """The innermost in its function that repeats it: a loop, a comprehension, or a call such as `forEach` or `map`."""
    for inner, outer in _outwards(node):
        if isinstance(outer, Loop) and not (outer.collection and outer.collection.holds(node)):
            return outer
        if isinstance(outer, Call) and isinstance(inner, Function):
            return outer
    return None


def catches_around(node: Node) -> list[Catch]:
    """The handlers in its function that would see what it raises, the innermost first."""
    attempts = (outer for inner, outer in _outwards(node) if isinstance(outer, Try) and inner is outer.body)
    return [catch for attempt in attempts for catch in attempt.catches]


def conditions(node: Node) -> list[Condition]:
    """What its function knows where it runs: from `if`, `while`, `and`, `or`, and each earlier `if` that leaves."""
    found: list[Condition] = []
    for inner, outer in _outwards(node):
        if isinstance(outer, If) and inner in (outer.then, outer.otherwise):
            found += _split(outer.test, inner is outer.then)
        elif isinstance(outer, Loop) and outer.test and inner is outer.body:
            found += _split(outer.test, True)
        elif isinstance(outer, Operation) and outer.operator in ("and", "or"):
            before = (it for it in outer.operands[:_FURTHEST] if it.end <= inner.start)
            found += [each for operand in before for each in _split(operand, outer.operator == "and")]
        elif isinstance(outer, Block):
            for statement in islice(outer.statements, _FURTHEST):
                found += _after(statement) if statement.end <= inner.start else ()
    return found


def _after(statement: Node | None) -> Iterator[Condition]:
    while isinstance(statement, If):
        if isinstance(statement.otherwise, Block) and statement.otherwise.exits:
            yield from _split(statement.test, True)
        if not (isinstance(statement.then, Block) and statement.then.exits):
            return
        yield from _split(statement.test, False)
        statement = statement.otherwise


def _split(test: Node, holds: bool) -> list[Condition]:
    if isinstance(test, Operation) and test.operator == "not":
        return _split(test.operands[0], not holds)
    if isinstance(test, Operation) and test.operator == ("and" if holds else "or"):
        return [each for operand in test.operands for each in _split(operand, holds)]
    return [Condition(test, holds)]


def _outwards(node: Node) -> Iterator[tuple[Node, Node]]:
    """Each node around it after the one within that. A callback of `map` and its like is part of the function."""
    for outer in node.ancestors():
        if isinstance(outer, Function) and not (isinstance(outer.parent, Call) and outer.parent.name in ITERATING):
            return
        yield node, outer
        node = outer
