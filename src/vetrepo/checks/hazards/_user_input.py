"""Whether text that a client chooses reaches a value unchecked."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap

from vetrepo.application import Application
from vetrepo.checks import Seen, at
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import field_name, tests_in
from vetrepo.code.facts import (
    Attribute,
    Binding,
    Call,
    Class,
    Flow,
    Function,
    Node,
    Operation,
    Parameter,
    Raise,
    Subscript,
    is_discarded,
    string,
    upstream,
)


def injections(app: Application, sinks: Iterable[tuple[Call, Node | None]]) -> Iterator[Seen]:
    for call, value in dict(sinks).items() if app.routes else ():
        if flow := unchecked_input(app, value):
            yield at(call, input_label(flow), call.name)


def unchecked_input(app: Application, value: Node | None) -> Flow | None:
    return next((flow for flow in inputs_in(app, value) if not _is_vetted(app, flow)), None)


def inputs_in(app: Application, value: Node | None) -> list[Flow]:
    flows = upstream(value, lambda node: _is_harmless(node) or (loses_text(node) and not app.input_at(node)))
    sent = (it for it in flows if app.input_at(it.node) and not _is_converted(app, it.node))
    sent = (it for it in sent if field_name(it.node) != "url" or "searchParams" in map(field_name, it.path))
    return [it for it in sent if not any(starmap(_only_chooses, pairwise(it.path)))]


def _is_converted(app: Application, source: Node) -> bool:
    """The framework holds the parameter to a form, as with `<int:id>`."""
    if not isinstance(source, Parameter):
        return False
    forms = [f"<{kind}:{source.name}>" for kind in ("int", "float", "uuid", "slug")]
    has_a_pattern = isinstance(source.default, Call) and {"pattern", "regex"} & {*source.default.keywords}
    return bool(has_a_pattern) or any(form in it.path for it in app.routes_through(source) for form in forms)


def _only_chooses(value: Node, result: Node) -> bool:
    """As the key in `names.get(key)` does, and the test in `test and name`."""
    if isinstance(result, Operation):
        return result.operator == "and" and value is not result.operands[-1]
    return isinstance(result, Call) and result.name == "get" and value is result.argument(0)


def input_name(flow: Flow) -> str:
    """The field or parameter that the client sends, or nothing for a whole body."""
    field = next((it for it in map(field_name, flow.path[1:]) if it not in ("", "searchParams")), "")
    return field or (flow.node.name if isinstance(flow.node, Binding) else "")


def input_label(flow: Flow) -> str:
    return f"the request's `{name}`" if (name := input_name(flow)) else "the request"


def loses_text(node: Node) -> bool:
    """What it yields is not the text that went into it."""
    match node:
        case Call(callee=Attribute(name="map"), arguments=[Function(parameters=given)]):
            return not (given and (given[0].uses or not given[0].name))
        case Call(callee=Attribute(name="replace"), arguments=[old, _]):
            return not (text := string(old)) or any(it in text for it in "'\"<./;")
        case Call(keywords={"type": _}) | Operation(operands=[_]):  # `args.get("n", type=int)`, `+text`
            return True
        case Call():
            return node.name not in library().keep_text and not isinstance(node.callee.origin, Function)
        case Operation():
            return node.operator not in ("+", "%", "/", "or", "and")
    return isinstance(node, Attribute) and node.name == "length"


def _is_harmless(node: Node) -> bool:
    declared = [it.annotation for it in node.trail[:2] if isinstance(it, Binding) and it.annotation]
    kinds = [it.origin for annotation in declared for it in annotation.find(Node)]
    kinds += [base for it in kinds if isinstance(it, Class) for base in it.lineage[1:]]
    return any(it.qualified.rpartition(".")[2] in library().harmless_types for it in kinds)


def _is_vetted(app: Application, flow: Flow) -> bool:
    """On its way, the same input is looked up in a list, matched, or given to what may refuse it."""
    functions = {node.function for node in flow.path if node.function}
    vetted = [value for test in tests_in(functions) for value in _vetted_by(test)]
    refusing = (it for each in functions for it in each.calls if is_discarded(it) and _may_refuse(it))
    vetted += [value for call in refusing if not call.holds(flow.path[-1]) for value in call.arguments]
    name = input_name(flow)
    around = (
        it for route in app.routes_through(flow.node) for each in route.middleware for it in each.origin.find(Call)
    )
    if any(it.name in library().hold_to_a_form and name in map(string, _first_arguments(it)) for it in around):
        return True
    sources = (it for value in vetted for it in upstream(value, _is_fetched))
    return any(app.input_at(it.node) and input_name(it) == name for it in sources)


def _is_fetched(node: Node) -> bool:
    """To look at the answer is not to vet the address."""
    return isinstance(node, Call) and node.callee.matches(*library().fetch)


def _first_arguments(call: Call) -> list[Node | None]:
    return [it.argument(0) for it in call.find(Call)]


def _may_refuse(call: Call) -> bool:
    return bool(call.target and not call.target.results and any(call.target.find(Raise)))


def _vetted_by(test: Node) -> Iterator[Node]:
    for node in (it for part in test.find(Node) for it in {part, part.origin} if it is part or isinstance(it, Call)):
        if isinstance(node, Operation) and node.operator in ("in", "not in"):
            yield from node.operands if not isinstance(node.operands[0].origin, Subscript) else node.operands[:1]
        elif isinstance(node, Call) and test.holds(node) and node.name not in library().keep_text + library().tell_type:
            if not node.callee.matches(*library().file_exists) and node.name not in ("exists", "is_file"):
                yield from filter(None, [node.receiver, *node.arguments])
        elif isinstance(node, Call) and node.name in ("match", "fullmatch", "test", "includes", "has"):
            yield from filter(None, [node.receiver, *node.arguments])
        elif isinstance(node, Attribute) and node.name in ("hostname", "host", "netloc", "origin"):
            yield node.owner
