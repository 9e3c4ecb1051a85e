"""Whether a route knows who is calling, and makes use of that."""

from vetrepo.application import Access, Application
from vetrepo.application.names import has_word, is_among, name_of
from vetrepo.checks.access._demands import code_named_in
from vetrepo.checks.access._handling import Handling, code_of, given_to, leads_to
from vetrepo.checks.access._words import words, words_in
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
    string,
    upstream,
)
from vetrepo.knowledge.schema import frameworks


def signs_in(it: Handling) -> bool:
    """A handler that refuses some callers by itself may go by a signed link, and know no user."""
    route = it.route
    if any(has_word(each, words().one_time_codes) for each in words_in(it.nodes)):
        return False
    around = [guard for guard in route.guards if guard.node is not route.handler]
    if any(guard.is_certain or has_word(guard.node.text, ("useguards(*auth*",)) for guard in around):
        return True
    if route in it.app.actions and not route.framework.procedures:  # middleware knows of no action's records
        return route.access is not Access.OPEN
    calls = route.handler.calls if route.handler and route.guards else []
    calls = [call for each in route.functions for call in each.calls] if route.access is Access.GUARDED else calls
    is_asked = any(is_callers(it.app, each) for test in tests_in([route.handler]) for each in test.find(Node))
    return (bool(calls) and is_asked) or any(
        has_word(call.name, words().signs_in) or call.callee.matches("*.auth.getUser") for call in calls
    )


def is_callers(app: Application, value: Node, within: Handling | None = None) -> bool:
    """A user's id that the request gives is whatever the caller says."""

    def is_beside_the_point(node: Node) -> bool:
        is_not_its_own = within and (within.is_input(node) or within.is_elsewhere(node))
        return bool(is_not_its_own or app.input_at(node)) or _is_a_model(app, node)

    made = (it.node for it in upstream(value, is_beside_the_point))
    return any(stands_for_the_caller(app, it) and not (within and _is_only_said(within, it)) for it in made)


def _is_only_said(it: Handling, value: Node) -> bool:
    """As `body.userId` is, and `findUser(body.userId)`."""
    if isinstance(value, Call) and value.arguments and not field_name(value):
        return all(any(sent.name for sent in it.sent(each)) for each in value.arguments)
    return bool(field_name(value) and it.sent(value))


def stands_for_the_caller(app: Application, node: Node) -> bool:
    if node.file.is_compiled and is_among(name_of(node), tuple(name for it in frameworks() for name in it.caller)):
        return True
    if isinstance(node, Parameter):  # the framework may fill it in
        marks = filter(None, [*node.decorators, node.default, node.annotation])
        is_filled = node.function and not node.function.callers and node.function.name not in ("constructor", "")
        named = (it.name for mark in marks for it in mark.find(Name))
        named = (it for it in named if not (node.file.is_python and has_word(it, ("*session",))))  # the database's
        return bool(is_filled) and any(map(_is_a_callers_name, named))
    if isinstance(node, Attribute) and app.role_of(node) in (
        "request.id",
        "request.uid",
        "request.email",
        "request.decoded",
    ):
        return True  # a guard has put it there
    if _public_name(node) == "session":
        return node.matches("flask.session") or app.role_of(node).startswith("request")
    return _is_a_callers_name(_public_name(node))


def _is_a_callers_name(name: str) -> bool:
    return has_word(name, words().callers) and not has_word(name, words().not_callers)


def _is_a_model(app: Application, node: Node) -> bool:
    """`User` and `prisma.user` are tables, and not the caller."""
    call = node.parent and node.parent.parent
    is_queried = isinstance(call, Call) and call.receiver is node and bool(app.query_at(call))
    is_a_table = isinstance(node.origin, Class) or any(it.node is node.origin for it in app.tables)
    return is_a_table or (is_queried and bool(app.table(_public_name(node))))


def _public_name(node: Node) -> str:
    return node.name if isinstance(node, Attribute | Import | Call | Function) else ""


def minds_the_caller(it: Handling) -> bool:
    """It puts the caller into a query, compares it with something, or asks something about it."""
    values = [*compared_in(it), *_questions(it)]
    values += dict.fromkeys(query.node for call in it.calls if (query := it.app.query_at(call)))
    values += [result for hook in it.route.hooks if hook.name == "get_queryset" for result in hook.results]
    if it.route.method == "GET":  # what reads on the caller's behalf may narrow its query in ways that we do not follow
        rows = {query.node for query in it.queries}
        values += [value for call in it.calls if leads_to(call, rows) for value in given_to(call)]
    return _guard_reads_the_id(it) or _is_guarded_within(it) or any(is_callers(it.app, each, it) for each in values)


def compared_in(it: Handling) -> list[Node]:
    """The values that it compares with each other, and not with a fixed one."""
    operators = (*EQUALITY, "in", "not in", "is", "is not")
    pairs = (each.operands for each in it.nodes if isinstance(each, Operation) and each.operator in operators)
    return [value for pair in pairs if not any(isinstance(each, Literal) for each in pair) for value in pair]


def _questions(it: Handling) -> list[Call]:
    """The calls in its tests, and those that are given a row, as `user.unfavourite(article)` is."""
    rows = {query.node for query in it.queries}
    tested = (call for test in tests_in(it.functions) for call in test.find(Call) if call.arguments)
    tested = (call for call in tested if not call.callee.matches("Array.isArray", "isinstance", "len", "isNaN"))
    methods = (call for call in it.calls if call.receiver and call.arguments)
    given_a_row = (
        call
        for call in methods
        if any(link in rows for value in (call.receiver, *given_to(call)) if value for link in value.chain)
    )
    return [
        *(call for call in tested if not field_name(call)),
        *(call for call in given_a_row if not has_word(call.name, words().only_answers)),
    ]


def _guard_reads_the_id(it: Handling) -> bool:
    before = code_named_in(it.route.middleware)
    before += [code for each in before if isinstance(each, Class) for call in each.find(Call) for code in code_of(call)]
    guarding = (node for code in before for node in code.file.all(Attribute) if code.holds(node))
    return any(node.name in ("params", "input", "rawInput", "getRawInput") for node in guarding)


def _is_guarded_within(it: Handling) -> bool:
    """Spring asks about the caller before or after any method, a service's too."""
    marks = (mark for function in it.route.functions for mark in function.decorators if isinstance(mark, Call))
    rules = (string(mark.argument(0)) or "" for mark in marks if mark.name in ("PreAuthorize", "PostAuthorize"))
    return any("principal" in rule or "authentication" in rule or rule == "hasRole('ADMIN')" for rule in rules)
