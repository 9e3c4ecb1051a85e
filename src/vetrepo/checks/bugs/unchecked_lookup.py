from collections.abc import Iterator

from vetrepo.application import Place, Route
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._shapes import tests_in
from vetrepo.code.facts import Attribute, Call, Name, Node, Return, Subscript, catches_around, string, upstream


def find(code: Codebase) -> Iterator[Seen]:
    for lookup in code.facts.calls_named(*names_of(__name__)["may_find_nothing"]) if code.app.routes else ():
        routes = code.app.routes_through(lookup) if not lookup.target else []
        if len(routes) != 1 or _may_be_vouched_for(code, routes[0]):
            continue
        functions = routes[0].functions
        named = {it.node for it in code.app.inputs(routes[0]) if it.place is Place.PATH}
        values = [it for each in functions for it in each.find(Name) if lookup in it.trail]
        uses = [it for it in values if isinstance(it.parent, Attribute | Subscript) and it.parent.owner is it]
        others = [it for it in values if it not in uses and not _is_handed_on(it)]
        if not uses or others or any(catches_around(it) or "?." in it.parent.text for it in uses if it.parent):
            continue
        earlier = (it for test in tests_in(functions) for it in test.find(Call) if it.name in ("exists", "count"))
        if not any(earlier) and not _counts(lookup) and any(it.node in named for it in upstream(lookup)):
            yield at(uses[0])


def _may_be_vouched_for(code: Codebase, route: Route) -> bool:
    """Its middleware reads the path too."""
    steps = (it for each in route.middleware for it in each.origin.find(Attribute))
    return any(code.app.input_at(it) is Place.PATH for it in steps)


def _is_handed_on(value: Node) -> bool:
    """It is returned or passed to the project's own code, where its uses are seen too."""
    return isinstance(value.parent, Return) or (isinstance(value.parent, Call) and bool(value.parent.target))


def _counts(lookup: Call) -> bool:
    """SQL that aggregates always gives a row."""
    statements = (string(it.argument(0)) or "" for it in lookup.chain if isinstance(it, Call))
    return any("(" in it.upper().partition("FROM")[0] for it in statements)
