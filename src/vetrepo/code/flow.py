"""Finds a file's functions, and charges each piece of control flow to the innermost one."""

from typing import NamedTuple

from tree_sitter import Node

from vetrepo.code.syntax import Captures


class Cost(NamedTuple):
    paths: int = 0  # added to cyclomatic complexity
    effort: int = 0  # added to cognitive complexity
    nests: bool = False  # what it encloses lies one level deeper, and its own effort grows with its depth


COSTS = {
    "if": Cost(paths=1, effort=1, nests=True),  # in languages that spell `elif` as `else if`
    "branch": Cost(paths=1, effort=1, nests=True),  # any other `if`, a loop, a catch, `?:`
    "switch": Cost(effort=1, nests=True),
    "closure": Cost(nests=True),  # a lambda that is not listed as a function
    "elif": Cost(paths=1, effort=1),
    "else": Cost(effort=1),
    "jump": Cost(effort=1),  # `goto`, or `break` to a label
    "and": Cost(paths=1, effort=1),
    "or": Cost(paths=1, effort=1),
    "path": Cost(paths=1),  # a `case`, `finally`, `??`
}
_KINDS = ("function", "block", "scope", *COSTS)


class Unit:
    """A function, or the code of a file that lies outside every function."""

    __slots__ = ("cognitive", "complexity", "nested", "nesting", "node", "within")

    def __init__(self, node: Node | None, within: tuple[Node, ...]) -> None:
        self.node = node
        self.within = within  # the classes and functions around it, outermost first
        self.nested: list[Node] = []  # the functions directly inside it
        self.complexity = 1
        self.cognitive = 0
        self.nesting = 0


def find_units(captures: Captures, code: bytes) -> tuple[Unit, list[Unit]]:
    """The file's top level, and its functions in order. One sweep with a stack, so depth cannot overflow anything."""
    events = [
        (node.start_byte, -node.end_byte, kind, index)
        for kind in _KINDS
        for index, node in enumerate(captures.get(kind, ()))
    ]
    events.sort()
    functions = []
    top = unit = Unit(None, ())
    within: tuple[Node, ...] = ()
    limit, depth = len(code) + 1, 0
    outer: list[tuple[int, int, Unit, tuple[Node, ...]]] = []
    last_kind, last_start, last_end = "", 0, 0
    for start, negative_end, kind, index in events:
        while start >= limit:
            limit, depth, unit, within = outer.pop()
        if kind == "block" and unit is not top:
            kind = "closure"
        if kind not in COSTS:
            outer.append((limit, depth, unit, within))
            node = captures[kind][index]
            if kind != "scope":
                unit.nested.append(node)
                unit, depth = Unit(node, within), 0
                functions.append(unit)
            limit, within = -negative_end, (*within, node)
            continue
        paths, effort, nests = COSTS[kind]
        unit.complexity += paths
        if kind == "if" and last_kind == "else" and code[last_end:start].isspace():
            pass  # `else if` is one step, and the `else` has paid for it
        elif nests:
            outer.append((limit, depth, unit, within))
            limit, depth = -negative_end, depth + 1
            if effort:
                unit.cognitive += depth
                unit.nesting = max(unit.nesting, depth)
        elif start != last_start or kind != last_kind:  # `a && b && c` is two nodes with one start, and one step
            unit.cognitive += effort
        last_kind, last_start, last_end = kind, start, -negative_end
    return top, functions
