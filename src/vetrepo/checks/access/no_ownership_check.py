import re
from collections.abc import Iterator

from vetrepo.application import Access, Application, Kind, Query, Route, Table
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import EQUALITY, comparisons, field_name, tests_in
from vetrepo.code.facts import (
    UNKNOWN,
    Attribute,
    Call,
    Class,
    Function,
    Import,
    Literal,
    Name,
    Node,
    Parameter,
    constant,
    reached,
    upstream,
)

_OWNER = re.compile(r"(?i)_?(?:user|owner|author|customer|client|tenant|account|org\w*|creat(?:or|ed_?by))(?:_?id)?")
_CALLER = re.compile(r"(?i)user|auth(?!or)|current|identity|principal|tenant|locals|^state$|^g$|jwt")
_SIGNS_IN = re.compile(r"(?i)auth(?!or)|current_?user|ServerSession|getSession")
_PRIVILEGE = re.compile(
    r"(?i)admin|staff|role|superuser|owner|policy|abilit|signature|authori[sz]e|can[A-Z_]|has_?(?:\w+_)?perm"
)


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    for route in app.routes if app.queries else ():
        if not route.is_served or not _signs_in(route):
            continue
        guarding = {it for each in route.functions[1:] if _SIGNS_IN.search(each.name) for it in reached(each)}
        own = [it for it in route.functions if it not in guarding]
        calls = [it for each in own for it in each.calls] if own or not route.view else route.view.find(Call)
        queries = list(dict.fromkeys(filter(None, map(app.query_at, calls))))
        if not queries or _asks_for_a_privilege(route, own) or _minds_the_caller(app, own, queries):
            continue
        if loose := next((it for it in queries if _is_chosen(app, route, it) and _is_private(app, route, it)), None):
            yield at(
                loose.node, f"{route.method} {route.path}".removeprefix("ANY "), f"reach anyone's `{loose.table_name}`"
            )


def _signs_in(route: Route) -> bool:
    """A handler that refuses some callers by itself may go by a signed link, and know no user."""
    if any(it.is_certain and it.node is not route.handler for it in route.guards):
        return True
    calls = route.handler.calls if route.handler and route.guards else []
    return any(_SIGNS_IN.search(it.name) or it.callee.matches("*.auth.getUser") for it in calls)


def _is_private(app: Application, route: Route, query: Query) -> bool:
    """Its rows have owners, and the route changes them or shows what no open route shows."""
    if query.kind is Kind.CREATE or not query.table_name:
        return False
    if query.orm.name == "Supabase":  # row-level security applies, except to the service role
        root = query.node.chain[-2]
        keys = (it.node for it in upstream(root))
        is_owned = any("SERVICE_ROLE" in str(getattr(it, "value", "") or getattr(it, "name", "")) for it in keys)
    else:
        is_owned = _has_owner(app, query.table, 1)
    if not is_owned or query.kind is not Kind.READ or route.method in ("PUT", "PATCH", "DELETE"):
        return is_owned
    alike = [it for it in app.queries if it.table_name == query.table_name]
    is_public = any(each.access is not Access.GUARDED for it in alike for each in app.routes_through(it.node))
    return route.method == "GET" and not is_public and any(_is_callers(app, it.node) for it in alike)


def _has_owner(app: Application, table: Table | None, depth: int) -> bool:
    columns = list(table.columns.values()) if table else []
    parents = (app.table(it.references) for it in columns if it.references and depth)
    return any(_OWNER.fullmatch(it.name) or it.references.lower() in ("user", "users") for it in columns) or any(
        _has_owner(app, it, 0) for it in parents
    )


def _is_chosen(app: Application, route: Route, query: Query) -> bool:
    """The client says which row."""
    if not query.node.function:  # a generic view's `queryset`
        return "{" in route.template
    flows = list(upstream(query.node))
    fields = (field_name(node).lower() for it in flows if app.input_at(it.node) for node in it.path)
    is_in_the_path = any(isinstance(it.node, Parameter) and f"{{{it.node.name}}}" in route.template for it in flows)
    return is_in_the_path or any(it.endswith(("id", "ids", "pk", "slug")) for it in fields)


def _is_callers(app: Application, value: Node) -> bool:
    made = (it.node for it in upstream(value, lambda node: app.input_at(node) or _is_a_model(app, node)))
    return any(_stands_for_the_caller(app, it) for it in made)


def _stands_for_the_caller(app: Application, node: Node) -> bool:
    if isinstance(node, Parameter):  # the framework may fill it in
        marks = filter(None, [*node.decorators, node.default, node.annotation])
        is_filled = node.function and not node.function.callers and node.function.name not in ("constructor", "")
        return bool(is_filled) and any(_CALLER.search(it.name) for mark in marks for it in mark.find(Name))
    if _public_name(node) == "session":
        return node.matches("flask.session") or app.role_of(node).startswith("request")
    return bool(_CALLER.search(_public_name(node)))


def _is_a_model(app: Application, node: Node) -> bool:
    """`User` and `prisma.user` are tables, and not the caller."""
    call = node.parent and node.parent.parent
    is_queried = isinstance(call, Call) and call.receiver is node and bool(app.query_at(call))
    return isinstance(node.origin, Class) or (is_queried and bool(app.table(_public_name(node))))


def _public_name(node: Node) -> str:
    return node.name if isinstance(node, Attribute | Import | Call | Function) else ""


def _minds_the_caller(app: Application, functions: list[Function], queries: list[Query]) -> bool:
    """It puts the caller into a query, or makes some comparison that may be with the caller."""
    tests = list(tests_in(functions))
    pairs = [it.operands for each in functions for it in comparisons(each, (*EQUALITY, "in", "not in", "is", "is not"))]
    asked = [it for test in tests for it in test.find(Call) if it.arguments]
    rows = {it.node for it in queries}
    for call in (it for each in functions for it in each.calls if it.receiver and it.arguments):
        is_given_a_row = any(link in rows for it in (call.receiver, *call.arguments) if it for link in it.chain)
        asked += [call] if is_given_a_row else []  # `profile.unfavourite(article)`
    return (
        any(all(constant(it) is UNKNOWN for it in pair) for pair in pairs)
        or any(_is_callers(app, it) for it in asked)
        or any(_is_callers(app, it.node) for it in queries)
    )


def _asks_for_a_privilege(route: Route, functions: list[Function]) -> bool:
    guards = [
        *route.middleware,
        *(it.node for it in route.guards if it.node is not route.handler),
        *(route.handler.decorators if route.handler else ()),
    ]
    guards += tests_in([*functions, *(it.origin for it in guards if isinstance(it.origin, Function))])
    nodes = [it for guard in guards for it in guard.find(Node, nested=False)]
    names = [it.name for it in nodes if isinstance(it, Attribute | Name)]
    names += [it.name for function in functions for it in function.calls]
    names += [it.value for it in nodes if isinstance(it, Literal) and it.value == "admin"]
    return any(map(_PRIVILEGE.search, [route.path, *names]))
