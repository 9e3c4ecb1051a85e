"""Middleware that sees every request, and turns people away from some paths only."""

from vetrepo.application.model import Route
from vetrepo.application.names import has_word
from vetrepo.application.paths import fits, template
from vetrepo.code.facts import (
    Call,
    Function,
    Literal,
    Name,
    Node,
    Operation,
    conditions,
    items,
    reached,
    string,
    upstream,
)

_PROTECTED = ("*protected*", "*admin*", "*private*", "*restricted*")
_LEFT_OPEN = ("*unprotected*", "non*", "*public*", "*exempt*", "*except*")
_TURNS_AWAY = ("redirect", "rewrite", "protect", "redirectToSignIn")


def spares(middleware: Node, route: Route) -> bool:
    """Each of its refusals is for paths that it names, and the route's is none of them."""
    if not isinstance(function := middleware.origin, Function):
        return False
    refusals = (it for each in reached(function) for it in each.find(Node) if _refuses(it))
    return all(_is_for_other_paths(it, route.template) for it in refusals)


def lists_other_routes(middleware: Node, route: Route) -> bool:
    """It looks each request up in a list of those to protect, such as `["/admin", "PUT:/items/*"]`."""
    names = middleware.origin.find(Name) if isinstance(middleware.origin, Function) else ()
    lists = (it for it in names if has_word(it.name, _PROTECTED) and not has_word(it.name, _LEFT_OPEN))
    listed = [string(item) or "" for it in lists for item in items(it)]
    paths = (it[it.find("/") :].partition("*")[0] for it in listed if it.startswith(("/", route.method)))
    is_listed = any(fits(template(it), route.template, is_prefix=True) for it in paths)
    return bool(listed) and all("/" in it for it in listed) and route.method != "ANY" and not is_listed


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
