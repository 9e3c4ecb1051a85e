from collections.abc import Iterator

from vetrepo.application import Access, Application, Kind, Query, Table
from vetrepo.application.names import has_word, is_among, name_of
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import code_named_in, is_for_staff, is_privileged
from vetrepo.checks.access._exposure import deed_of, is_stock, lets_anyone_join, rows_given
from vetrepo.checks.access._handling import Handling, Sent, code_of, given_to, handlings, leads_to
from vetrepo.checks.access._passwords import passwords_asked_for
from vetrepo.checks.access._words import words
from vetrepo.checks.hazards._shapes import EQUALITY, field_name, tests_in
from vetrepo.code.facts import (
    Assignment,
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
    string,
    upstream,
)
from vetrepo.knowledge.schema import frameworks, vocabulary
from vetrepo.records.assessment import Severity

_VERBS = {"GET": "read", "DELETE": "delete"}


def find(code: Codebase) -> Iterator[Seen]:
    if code.view(passwords_asked_for) and not any(table.secrets for table in code.app.tables):
        return  # all share one password, so nothing is anyone's own
    for it in code.view(handlings):
        if it.queries and _signs_in(it) and not it.is_named(names_of(__name__)["not_by_owner"]):
            loose = _loose_query(it)
            seen = it.seen(loose.node, _deed(it, loose)) if loose else _lesser_fault(code, it)
            if seen and not _is_kept_by_role(code, it, loose) and not _minds_the_caller(it):
                yield seen


def _loose_query(it: Handling) -> Query | None:
    """The gravest that reaches private rows of the client's choosing."""
    loose = (each for each in it.queries if _is_private(it, each) and (_is_chosen(it, each) or _lists(it, each)))
    return min(loose, key=lambda each: each.kind is not Kind.DELETE, default=None)


def _deed(it: Handling, query: Query) -> str:
    return f"{_verb(it, query)} anyone's `{query.table_name}` records"


def _verb(it: Handling, query: Query) -> str:
    """An edit may delete a record's old parts."""
    may_delete = it.route.method not in ("PUT", "PATCH") or query.kind is Kind.DELETE
    deletes = may_delete and any(each.kind is Kind.DELETE and _is_of(each, query) for each in it.queries)
    return "delete" if deletes else _VERBS.get(it.route.method, "change")


def _lesser_fault(code: Codebase, it: Handling) -> Seen | None:
    if (listed := _lists_accounts(it)) and code.view(lets_anyone_join):
        return it.seen(listed.node, f"read everyone's `{listed.table_name}` records", Severity.MEDIUM)
    if named := _names_an_owner(it):
        return it.seen(named.place, f"add `{it.tables_written[0].name}` records in anyone's name", Severity.MEDIUM)
    if (shared := _edits_what_is_shared(it)) and code.view(lets_anyone_join):
        return it.seen(shared.node, f"{_verb(it, shared)} any `{shared.table_name}` record, with no role needed")
    return None


def _is_kept_by_role(code: Codebase, it: Handling, loose: Query | None) -> bool:
    """A role that many have does not keep them from each other's records."""
    is_a_peers = loose and not is_for_staff(it) and _has_owner(it.app, loose.table, 1) and code.view(_peers_own_records)
    return is_privileged(it) and not is_a_peers


def _peers_own_records(code: Codebase) -> bool:
    """Or they are one firm's staff, whatever their role is called."""
    theirs = (it for it in code.view(handlings) if is_privileged(it) and not is_for_staff(it))
    return any(
        _has_owner(code.app, table, 0) for it in theirs if it.route.method == "POST" for table in it.tables_written
    )


def _lists_accounts(it: Handling) -> Query | None:
    accounts = (each for each in it.queries if has_word(each.table_name, vocabulary().accounts))
    return next((each for each in accounts if each.kind is Kind.READ and _lists(it, each)), None)


def _names_an_owner(it: Handling) -> Sent | None:
    """It adds a row for the user whom the request names."""
    if it.route.method != "POST" or len(it.tables_written) != 1 or not _has_owner(it.app, it.tables_written[0], 0):
        return None
    if any(_stands_for_the_caller(it.app, each) and not it.sent(each) for each in it.nodes if field_name(each)):
        return None
    return next((sent for sent in it.stored if has_word(sent.name, words().own_ids)), None)


def _edits_what_is_shared(it: Handling) -> Query | None:
    """Such as a shop's products or a firm's customers, which no user owns."""
    is_an_edit = it.route.method in ("PUT", "PATCH", "DELETE") or Kind.DELETE in it.app.writes(it.route)
    chosen = (each for each in it.queries if is_an_edit and each.table and _is_chosen(it, each))
    valued = (each for each in chosen if is_stock(each.table) or has_word(each.table_name, words().private_tables))
    return next((each for each in valued if not _has_owner(it.app, each.table, 0)), None)


def _signs_in(it: Handling) -> bool:
    """A handler that refuses some callers by itself may go by a signed link, and know no user."""
    route = it.route
    around = [guard for guard in route.guards if guard.node is not route.handler]
    if any(guard.is_certain or has_word(guard.node.text, ("useguards(*auth*",)) for guard in around):
        return True
    if route in it.app.actions and not route.framework.procedures:  # middleware knows of no action's records
        return route.access is not Access.OPEN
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
    if query.kind is not Kind.READ or method in ("PUT", "PATCH", "DELETE") or _is_edited(it, query):
        return True
    if method != "GET" or has_word(name, names_of(__name__)["shared"]):
        return False
    alike = [each.node for each in app.queries if each.table_name == name and each.kind is Kind.READ]
    is_public = any(route.access is not Access.GUARDED for each in alike for route in app.routes_through(each))
    return has_word(name, words().private_tables) or (not is_public and any(_is_callers(app, each) for each in alike))


def _is_edited(it: Handling, read: Query) -> bool:
    """The row that it finds is deleted, or is filled in from the request, field by field or by a form."""
    rows = [call.option("instance") for call in it.calls] if it.forms else []
    filled = (each for each in it.nodes if isinstance(each, Assignment) and isinstance(each.target, Attribute))
    rows += [each.target.children[0] for each in filled if it.sent(each.value)]
    deleting = (each for each in it.queries if each.kind is Kind.DELETE and _is_of(each, read))
    rows += [name for each in deleting for name in each.node.find(Name)]
    return it.route.method != "GET" and any(row and read.node in row.chain for row in rows)


def _is_of(query: Query, other: Query) -> bool:
    """The same table, as far as can be told."""
    return query.table_name in ("", other.table_name)


def _has_owner(app: Application, table: Table | None, depth: int) -> bool:
    columns, owners = list(table.columns.values()) if table else [], names_of(__name__)["owners"]
    parents = (app.table(it.references) for it in columns if it.references and depth)
    is_owned = any(has_word(it.name, owners) or it.refers_to_a_user for it in columns)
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
    keys = words().ids + ("email",) * (it.route in it.app.actions and Kind.DELETE in it.app.writes(it.route))
    return any(is_in_the_path) or any(has_word(sent.name, keys) for value in values for sent in it.sent(value))


def _lists(it: Handling, query: Query) -> bool:
    picked = [string(call.argument(0)) or "*" for call in query.node.find(Call) if call.name == "select"]
    if any(each.isalpha() for each in picked):  # one column, such as the times that are taken
        return False
    return it.route.method == "GET" and any(query is given for given, _ in rows_given(it)) and bool(deed_of(it))


def _is_callers(app: Application, value: Node, within: Handling | None = None) -> bool:
    """A user's id that the request gives is whatever the caller says."""
    made = (it.node for it in upstream(value, lambda node: app.input_at(node) or _is_a_model(app, node)))
    return any(_stands_for_the_caller(app, it) and not (within and field_name(it) and within.sent(it)) for it in made)


def _stands_for_the_caller(app: Application, node: Node) -> bool:
    callers = names_of(__name__)["callers"]
    if node.file.is_compiled and is_among(name_of(node), tuple(name for it in frameworks() for name in it.caller)):
        return True
    if isinstance(node, Parameter):  # the framework may fill it in
        marks = filter(None, [*node.decorators, node.default, node.annotation])
        is_filled = node.function and not node.function.callers and node.function.name not in ("constructor", "")
        named = (it.name for mark in marks for it in mark.find(Name))
        named = (it for it in named if not (node.file.is_python and has_word(it, ("*session",))))  # the database's
        return bool(is_filled) and any(has_word(it, callers) for it in named)
    if isinstance(node, Attribute) and app.role_of(node) in (
        "request.id",
        "request.uid",
        "request.email",
        "request.decoded",
    ):
        return True  # a guard has put it there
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
    before = code_named_in(it.route.middleware)
    before += [code for each in before if isinstance(each, Class) for call in each.find(Call) for code in code_of(call)]
    guarding = (node for code in before for node in code.file.all(Attribute) if code.holds(node))
    if any(node.name in ("params", "input", "rawInput", "getRawInput") for node in guarding):
        return True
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
    others: set[Node] = {query.node for call in it.calls if (query := app.query_at(call))}
    if it.route.method == "GET":  # what reads on the caller's behalf may narrow its query in ways that we do not follow
        reading = (call for call in it.calls if leads_to(call, rows))
        others |= {value for call in reading for value in given_to(call)}
    return any(_is_callers(app, each, it) for each in (*compared, *asked, *others))
