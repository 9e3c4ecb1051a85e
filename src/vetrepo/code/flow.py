"""Finds a file's functions, and charges each piece of control flow to the innermost one."""

from typing import NamedTuple

from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar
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
    "block": Cost(nests=True),  # the same, where a function is around it
    "elif": Cost(paths=1, effort=1),
    "else": Cost(effort=1),
    "jump": Cost(effort=1),  # `goto`, or `break` to a label
    "and": Cost(paths=1, effort=1),
    "or": Cost(paths=1, effort=1),
    "path": Cost(paths=1),  # a `case`, `finally`, `??`
}
_KINDS = frozenset({"function", "scope", *COSTS})
_LOGIC = {"&&": "and", "and": "and", "||": "or", "or": "or"}
_NAME_LIMIT = 200  # characters; without one, 10,000 nested functions would need a gigabyte of names


class Flow:
    """The control flow of a function, or of the code that lies outside every function."""

    __slots__ = ("cognitive", "complexity", "nested", "nesting")

    def __init__(self) -> None:
        self.complexity = 1
        self.cognitive = 0
        self.nesting = 0
        self.nested: list[Node] = []  # the functions directly inside


class Unit(Flow):
    """A function."""

    __slots__ = ("name", "node", "qualified_name", "row")

    def __init__(self, node: Node, prefix: str, grammar: Grammar) -> None:
        Flow.__init__(self)
        name, anchor = grammar.name_of(node)
        if grammar.owner_of and (owner := grammar.owner_of(node)):
            prefix = f"{prefix}{owner}."
        self.node = node
        self.row = anchor.start_point[0]
        self.name = name[:_NAME_LIMIT]
        self.qualified_name = prefix[-_NAME_LIMIT:] + self.name


def find_units(captures: Captures, code: bytes, grammar: Grammar) -> tuple[Flow, list[Unit]]:
    """The file's top level, and its functions in order. One sweep with a stack, so depth cannot overflow anything."""
    captures = captures | _logic(captures) | _plain_closures(captures)
    events = [
        (node.start_byte, -node.end_byte, kind, position)
        for kind in _KINDS.intersection(captures)
        for position, node in enumerate(captures[kind])
    ]
    events.sort()
    functions: list[Unit] = []
    top = Flow()
    # Where the sweep stands: until which byte, how deeply nested, in which function, and under which qualified name.
    limit, depth, flow, prefix = len(code) + 1, 0, top, ""
    outer: list[tuple[int, int, Flow, str]] = []
    last_kind, last_start, last_end = "", 0, 0
    for start, negative_end, kind, position in events:
        while start >= limit:
            limit, depth, flow, prefix = outer.pop()
        if kind == "scope":
            outer.append((limit, depth, flow, prefix))
            limit, prefix = -negative_end, f"{prefix[-_NAME_LIMIT:]}{grammar.name_of(captures[kind][position])[0]}."
        elif kind == "function" or (kind == "block" and flow is top):
            outer.append((limit, depth, flow, prefix))
            unit = Unit(captures[kind][position], prefix, grammar)
            flow.nested.append(unit.node)
            functions.append(unit)
            limit, depth, flow, prefix = -negative_end, 0, unit, f"{unit.qualified_name}."
        elif kind == "if" and last_kind == "else" and code[last_end:start].isspace():
            flow.complexity += 1  # `else if` is one step, and the `else` has paid the effort
        else:
            paths, effort, nests = COSTS[kind]
            flow.complexity += paths
            if nests:
                outer.append((limit, depth, flow, prefix))
                limit, depth = -negative_end, depth + 1
                flow.cognitive += effort * depth
                if effort and depth > flow.nesting:
                    flow.nesting = depth
            elif start != last_start or kind != last_kind:  # `a && b && c` is two nodes with one start, and one step
                flow.cognitive += effort
        last_kind, last_start, last_end = kind, start, -negative_end
    return top, functions


def _logic(captures: Captures) -> Captures:
    """Picks `and` and `or` out of the operations. A query that did so would take quadratic time on a long chain."""
    logic = {"and": [*captures.get("and", ())], "or": []}
    for operation in captures.get("operation", ()):
        if (operator := operation.child_by_field_name("operator")) and (kind := _LOGIC.get(operator.type)):
            logic[kind].append(operation)
    return logic


def _plain_closures(captures: Captures) -> Captures:
    """A query cannot say "any other", so a @block may have been captured as a @closure too."""
    blocks = set(captures.get("block", ()))
    return {"closure": [node for node in captures.get("closure", ()) if node not in blocks]}
