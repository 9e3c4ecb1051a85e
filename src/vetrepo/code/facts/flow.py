"""Where a value comes from, and what a function goes on to run: both follow calls, and both are bounded."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from vetrepo.code.facts.context import ITERATING
from vetrepo.code.facts.nodes import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Call,
    Each,
    Element,
    Function,
    If,
    Import,
    Literal,
    Loop,
    Name,
    Node,
    Object,
    Operation,
    Other,
    Parameter,
    Spread,
    Subscript,
    Template,
)

Test = Callable[[Node], object]

_BUDGET = 2000  # steps of one search
_WIDEST = 100  # ways on from one step
_YIELD_A_VERDICT = frozenset("== != < <= > >= in is not instanceof typeof".split()) | {"not in", "is not"}


@dataclass(frozen=True, slots=True)
class Flow:
    """One place that a value passes on its way to the one that was asked about."""

    node: Node
    towards: Flow | None = None
    entered: tuple[Call, ...] = ()  # the calls whose results are being followed, the innermost last
    key: str | None = None  # only this member of the node is wanted

    @property
    def path(self) -> list[Node]:
        """From here to the value that was asked about."""
        path, flow = [self.node], self.towards
        while flow:
            path.append(flow.node)
            flow = flow.towards
        return path

    @property
    def calls(self) -> list[Call]:
        """Those that it passes through after here."""
        return [node for node in self.path[1:] if isinstance(node, Call)]


def upstream(value: Node | None, stop: Test | None = None, *, until: Test | None = None) -> Iterator[Flow]:
    """The value and all that it is made from, the nearest first. A node that `stop` takes is left out, one that `until`
    takes is given, and nothing is followed through either.

    A library's call is made from its receiver and arguments, and the project's own from what it returns.
    """
    waiting, seen = deque([Flow(value)] if value else []), set[object]()
    while waiting and len(seen) < _BUDGET:
        flow = waiting.popleft()
        if (state := (flow.node, flow.entered[-2:], flow.key)) not in seen:
            seen.add(state)
            if not (stop and stop(flow.node)):
                yield flow
                waiting += () if until and until(flow.node) else _before(flow)[:_WIDEST]


def flow_to(value: Node | None, source: Test, stop: Test | None = None) -> Flow | None:
    """The shortest way by which a source reaches the value without passing a node that `stop` takes."""
    return next((flow for flow in upstream(value, stop) if source(flow.node)), None)


def reached(start: Node, depth: int = 5) -> list[Function]:
    """The project's functions that a function, block or call runs or hands on as callbacks, the nearest first.
    A function itself comes first."""
    found: dict[Function, None] = {start: None} if isinstance(start, Function) else {}
    edge = [start]
    for _ in range(depth):
        calls = (call for node in edge for call in _calls_in(node))
        named = (it for call in calls for it in (call.target, *map(_handed_on, call.arguments)) if it)
        fresh = [function for function in dict.fromkeys(named) if function not in found][: _BUDGET - len(found)]
        found |= dict.fromkeys(fresh)
        edge = list(fresh)
    return list(found)


def calls_reached(start: Node, depth: int = 5) -> list[Call]:
    """Its own calls, and those of the functions that it reaches."""
    return list(dict.fromkeys(call for node in (start, *reached(start, depth)) for call in _calls_in(node)))


def _calls_in(node: Node) -> list[Call]:
    return node.calls if isinstance(node, Function) else list(node.find(Call))


def _handed_on(argument: Node) -> Function | None:
    function = argument.origin if isinstance(argument, Name | Attribute) else None
    return function if isinstance(function, Function) else None


def _before(flow: Flow) -> list[Flow]:
    node, entered, key = flow.node, flow.entered, flow.key
    if isinstance(node, Parameter):
        return _arguments(node, flow)
    if isinstance(node, Call) and isinstance(helper := node.callee.origin, Function) and not node.is_new:
        return [Flow(it, flow, (*entered, node), key) for it in helper.results] if node not in entered else []
    if isinstance(node, Attribute | Subscript):
        return _from_owner(node, flow)
    if isinstance(node, Object) and key is not None:
        member = node.member(key)
        spreads = [Flow(value, flow, entered, key) for name, value in node.pairs if not name]
        return [Flow(member, flow, entered)] if member else spreads
    same = _same_as(node)
    return [Flow(it, flow, entered, key) for it in same] or [Flow(it, flow, entered) for it in _made_from(node)]


def _same_as(node: Node) -> list[Node]:
    """The values that it may simply be."""
    match node:
        case Name():
            return [*(node.bindings or node.trail[1:2]), *_additions(node)]
        case Binding(value=Node() as value) | Assignment(value=value) | Spread(value=value):
            return [value]
        case Import():
            return node.trail[1:2]
        case If(otherwise=Node() as otherwise):
            return [node.then, otherwise]
        case Operation(operator="or" | "and"):
            return node.operands
    return []


def _made_from(node: Node) -> list[Node]:
    match node:
        case Call():
            return [*filter(None, [node.receiver]), *node.arguments, *node.keywords.values()]
        case Operation() if node.operator not in _YIELD_A_VERDICT:
            return node.operands
        case Each():
            return [node.collection]
        case Loop():
            return [node.body]
        case Function() if isinstance(node.parent, Call):  # `items.map(item => …)`
            return node.results
        case Template() | Array() | Object() | Element() | Other():
            return list(node.children)
    return []


def _from_owner(node: Attribute | Subscript, flow: Flow) -> list[Flow]:
    """A key only chooses among what its owner holds, so nothing flows from it."""
    if isinstance(node, Subscript):
        key = node.key.origin
        name = key.value if isinstance(key, Literal) and isinstance(key.value, str) else None
        if isinstance(node.owner.origin, Array) and (item := node.trail[1:2]):
            return [Flow(item[0], flow, flow.entered, flow.key)]
        return [Flow(node.owner, flow, flow.entered, name)]
    owner = node.owner.origin
    members = [] if isinstance(owner, Object) else node.file.project.resolver.members(owner, node.name, node)
    found = [Flow(it, flow, flow.entered, flow.key) for member in members for it in _results_of_getter(member)]
    is_declared = all(type(it) is Binding and not isinstance(it.value, Function) for it in members)
    return [*found, Flow(node.owner, flow, flow.entered, node.name)] if is_declared else found  # a default may not hold


def _results_of_getter(member: Node) -> list[Node]:
    value = member.value if isinstance(member, Binding) else member
    return value.results if isinstance(value, Function) and value.is_getter else [member]


def _arguments(parameter: Parameter, flow: Flow) -> list[Flow]:
    function, entered = parameter.function, flow.entered
    if not function or parameter.value:
        return []
    if entered and entered[-1].target is function:
        callers, entered = [entered[-1]], entered[:-1]
    else:
        callers = function.callers[:_WIDEST]
    if not callers and isinstance(call := function.parent, Call) and call.name in ITERATING | {"then"}:
        return [Flow(call.receiver, flow, entered)] if call.receiver else []
    if parameter.file.language == "go" and function.owner and parameter not in function.parameters:
        # Its receiver, where a call has filled that with data. A service's would lead to all that it was made with.
        variables = (it.receiver for it in callers if isinstance(it.receiver, Name))
        filled = (it for it in variables if isinstance(it.origin, Call) and not it.origin.is_new)
        return [Flow(it, flow, entered, flow.key) for it in filled]
    if parameter.is_rest:
        spread = (
            it.keywords.values() if parameter.position is None else it.arguments[parameter.position :] for it in callers
        )
        return [Flow(value, flow, entered) for values in spread for value in values]
    return [Flow(value, flow, entered, flow.key) for it in callers if (value := parameter.argument_in(it))]


def _additions(name: Name) -> list[Node]:
    """What its function has put into the variable before it is read here."""
    scope = name.scope.declaring(name.name)
    added = name.file.additions.get((scope, name.name), ()) if scope else ()
    return [it for it in added[:_WIDEST] if it.end <= name.start and it.function is name.function]
