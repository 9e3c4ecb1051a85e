from collections.abc import Iterator

from vetrepo.application import Access, Application, Kind, Query, Table
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._exposure import deed_of, rows_given
from vetrepo.checks.access._handling import Handling, given_to, handlings, words
from vetrepo.checks.hazards._shapes import EQUALITY, field_name, tests_in
from vetrepo.code.facts import (
    Attribute,
    Call,
    Class,
    Function,
    Import,
    Literal,
    Name,
    Node,
    Operation,
    Parameter,
    upstream,
)
from vetrepo.knowledge.schema import vocabulary

_VERBS = {"GET": "read", "DELETE": "delete"}


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        if not (it.queries and _signs_in(it)) or it.is_named(names_of(__name__)["not_by_owner"]):
            continue
        loose = [
            query for query in it.queries if _is_private(it, query) and (_is_chosen(it, query) or _lists(it, query))
        ]
        if loose and not it.is_privileged and not _minds_the_caller(it):
            verb = (
                "delete" if any(query.kind is Kind.DELETE for query in loose) else _VERBS.get(it.route.method, "change")
            )
            yield it.seen(loose[0].node, f"{verb} anyone's `{loose[0].table_name}` records")


def _signs_in(it: Handling) -> bool:
    """A handler that refuses some callers by itself may go by a signed link, and know no user."""
    route = it.route
    if any(guard.is_certain and guard.node is not route.handler for guard in route.guards):
        return True
    calls = route.handler.calls if route.handler and route.guards else []
    is_asked = any(_is_callers(it.app, each) for test in tests_in([route.handler]) for each in test.find(Node))
    return (bool(calls) and is_asked) or any(
        has_word(call.name, words().signs_in) or call.callee.matches("*.auth.getUser") for call in calls
    )


def _is_private(it: Handling, query: Query) -> bool:
    """Its rows have owners, and the route changes them or shows what only their owners are shown elsewhere."""
    app, method, name = it.app, it.route.method, query.table_name
    is_an_account = method != "GET" and has_word(name, vocabulary().accounts)
    is_owned = is_an_account or query.orm.name == "Supabase" or _has_owner(app, query.table, 1)
    if not (name and is_owned) or query.kind is Kind.CREATE:
        return False
    if query.kind is not Kind.READ or method in ("PUT", "PATCH", "DELETE"):
        return True
    if method != "GET" or has_word(name, names_of(__name__)["shared"]):
        return False
    alike = [each.node for each in app.queries if each.table_name == name and each.kind is Kind.READ]
    is_public = any(route.access is not Access.GUARDED for each in alike for route in app.routes_through(each))
    return has_word(name, words().private_tables) or (not is_public and any(_is_callers(app, each) for each in alike))


def _has_owner(app: Application, table: Table | None, depth: int) -> bool:
    columns, owners = list(table.columns.values()) if table else [], names_of(__name__)["owners"]
    parents = (app.table(it.references) for it in columns if it.references and depth)
    is_owned = any(has_word(it.name, owners) or it.references.lower() in ("user", "users") for it in columns)
    return is_owned or any(_has_owner(app, it, 0) for it in parents)


def _is_chosen(it: Handling, query: Query) -> bool:
    """The client says which row."""
    if not query.node.function:  # a generic view's `queryset`
        return "{" in it.route.template
    values = (value for link in query.node.chain if isinstance(link, Call) for value in link.find(Node))
    is_in_the_path = (
        f"{{{each.node.name}}}" in it.route.template
        for each in upstream(query.node)
        if isinstance(each.node, Parameter)
    )
    return any(is_in_the_path) or any(has_word(sent.name, words().ids) for value in values for sent in it.sent(value))


def _lists(it: Handling, query: Query) -> bool:
    return it.route.method == "GET" and any(query is given for given, _ in rows_given(it)) and bool(deed_of(it))


def _is_callers(app: Application, value: Node) -> bool:
    made = (it.node for it in upstream(value, lambda node: app.input_at(node) or _is_a_model(app, node)))
    return any(_stands_for_the_caller(app, it) for it in made)


def _stands_for_the_caller(app: Application, node: Node) -> bool:
    callers = names_of(__name__)["callers"]
    if isinstance(node, Parameter):  # the framework may fill it in
        marks = filter(None, [*node.decorators, node.default, node.annotation])
        is_filled = node.function and not node.function.callers and node.function.name not in ("constructor", "")
        return bool(is_filled) and any(has_word(it.name, callers) for mark in marks for it in mark.find(Name))
    if _public_name(node) == "session":
        return node.matches("flask.session") or app.role_of(node).startswith("request")
    return has_word(_public_name(node), callers)


def _is_a_model(app: Application, node: Node) -> bool:
    """`User` and `prisma.user` are tables, and not the caller."""
    call = node.parent and node.parent.parent
    is_queried = isinstance(call, Call) and call.receiver is node and bool(app.query_at(call))
    return isinstance(node.origin, Class) or (is_queried and bool(app.table(_public_name(node))))


def _public_name(node: Node) -> str:
    return node.name if isinstance(node, Attribute | Import | Call | Function) else ""


def _minds_the_caller(it: Handling) -> bool:
    """It puts the caller into a query, compares it with something, or asks something about it."""
    app, rows = it.app, {query.node for query in it.queries}
    operators = (*EQUALITY, "in", "not in", "is", "is not")
    pairs = (each.operands for each in it.nodes if isinstance(each, Operation) and each.operator in operators)
    compared = [value for pair in pairs if not any(isinstance(each, Literal) for each in pair) for value in pair]
    asked = [
        call for test in tests_in(it.functions) for call in test.find(Call) if call.arguments and not field_name(call)
    ]
    asked = [call for call in asked if not call.callee.matches("Array.isArray", "isinstance", "len", "isNaN")]
    for call in (each for each in it.calls if each.receiver and each.arguments):
        is_given_a_row = any(
            link in rows for value in (call.receiver, *given_to(call)) if value for link in value.chain
        )
        asked += (
            [call] if is_given_a_row and not has_word(call.name, words().only_answers) else []
        )  # `user.unfavourite(article)`
    others = {query.node for call in it.calls if (query := app.query_at(call))}
    return any(_is_callers(app, each) for each in (*compared, *asked, *others))
