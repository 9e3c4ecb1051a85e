from collections.abc import Iterator

from vetrepo.application import Application, Kind, Place, Route
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import tests_in
from vetrepo.checks.hazards._user_input import inputs_in
from vetrepo.code.facts import Call, Function, Node, upstream

_CHECK = ("Mongoose", "Prisma", "Sequelize", "Django ORM")  # these ORMs refuse a value of the wrong type


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    for route in (it for it in app.routes if it.method in ("POST", "PUT", "PATCH")):
        calls = [call for function in route.functions for call in function.calls]
        queries = [query for call in calls if (query := app.query_at(call))]
        if any(it.orm.name in _CHECK for it in queries):
            continue
        writes = [it.node for it in queries if it.kind in (Kind.CREATE, Kind.UPDATE)]
        writes += [it for it in calls if it.name in ("push", "append", "set")]
        kept = (flow for call in writes for value in call.children for flow in inputs_in(app, value))
        sent = (it.node for it in kept if route in app.routes_through(it.node))
        if any(app.input_at(it) is Place.BODY for it in sent) and not _is_checked(app, route, calls):
            yield at(route.node, f"{route.method} {route.path}")


def _is_checked(app: Application, route: Route, calls: list[Call]) -> bool:
    around = [*route.functions, *(it.origin for it in route.middleware if isinstance(it.origin, Function))]
    checks = [part for test in tests_in(around) for part in test.find(Node)]
    checks += [it for it in calls if "valid" in it.name.lower()]
    is_tested = any(app.input_at(it.node) is Place.BODY for check in checks for it in upstream(check))
    return is_tested or any(it.validator for it in app.inputs(route) if it.place is Place.BODY)
