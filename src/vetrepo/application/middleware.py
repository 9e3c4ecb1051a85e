"""Middleware that sees every request, and turns people away from some paths only."""

from vetrepo.application.model import Route
from vetrepo.code.facts import Call, Function, Literal, Node, Operation, conditions, reached, upstream

_TURNS_AWAY = ("redirect", "rewrite", "protect", "redirectToSignIn")


def spares(middleware: Node, route: Route) -> bool:
    """Each of its refusals is for paths that it names, and the route's is none of them."""
    if not isinstance(function := middleware.origin, Function):
        return False
    refusals = (it for each in reached(function) for it in each.find(Node) if _refuses(it))
    return all(_is_for_other_paths(it, route.template) for it in refusals)


def _refuses(node: Node) -> bool:
    if isinstance(node, Literal):
        return node.value in (401, 403)
    is_a_library = isinstance(node, Call) and "auth" in node.callee.qualified.lower() and node in _results_around(node)
    return isinstance(node, Call) and (node.name in _TURNS_AWAY or is_a_library)


def _results_around(node: Node) -> list[Node]:
    return node.function.results if node.function else []


def _is_for_other_paths(refusal: Node, path: str) -> bool:
    for test in (it.origin for it, holds in conditions(refusal) if holds):
        if not any(it.operator in ("not", "!=") for it in test.find(Operation)):
            made_from = (flow.node for part in test.find(Node) for flow in upstream(part))
            named = tuple(it.value for it in made_from if isinstance(it, Literal) and str(it.value).startswith("/"))
            if named and not any(str(it) in path for it in named if it != "/"):
                return True
    return False
