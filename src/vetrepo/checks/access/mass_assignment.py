from collections.abc import Iterator

from vetrepo.application import Application, Kind, Place
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import Call, Flow, Node, Object, Operation, Parameter, Spread, upstream

_HOLDS_THE_VALUES = ("data", "$set")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    writes = [it.node for it in app.queries if it.kind in (Kind.CREATE, Kind.UPDATE)] if app.routes else []
    calls = [link for node in writes for link in node.chain if isinstance(link, Call) and node.holds(link)]
    copies = [(call, it) for call in calls for it in (*call.arguments, call.keywords.get("**")) if it]
    copies += [(call, it) for call in app.facts.calls("Object.assign") for it in call.arguments[1:] if _fills(call)]
    copies += [(call, it) for call, given in copies for key in _HOLDS_THE_VALUES if (it := given.member(key))]
    for call, value in copies if app.routes else ():
        if (flow := _whole_body(app, value)) and not _is_trusted(app, flow.node):
            yield at(call)


def _fills(call: Call) -> bool:
    return not isinstance(call.arguments[0], Object)


def _whole_body(app: Application, value: Node) -> Flow | None:
    def picks(node: Node) -> bool:
        """Some of the fields are chosen here, or it is made into something else."""
        is_entry = isinstance(node.parent, Object) and not isinstance(node, Spread) and node is not value
        is_made = isinstance(node, Call) and node.name not in ("json", "get_json", "loads", "dict") and not node.target
        is_other = isinstance(node, Operation) and node.operator != "or"
        return is_entry or (not app.input_at(node) and (is_made or is_other or bool(field_name(node))))

    return next((it for it in upstream(value, picks) if app.input_at(it.node) is Place.BODY), None)


def _is_trusted(app: Application, source: Node) -> bool:
    """A schema checks it, or only an administrator may send it."""
    routes = app.routes_through(source)
    if all("admin" in it.path and it.guards for it in routes):
        return True
    inputs = (it for route in routes for it in app.inputs(route) if it.place is Place.BODY)
    return any(it.validator or (isinstance(it.node, Parameter) and it.node is source and it.name) for it in inputs)
