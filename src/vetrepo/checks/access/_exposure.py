"""What a route does that no stranger should be able to do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vetrepo.application import Access, Kind, Place, Query, Table
from vetrepo.application.columns import column_words, is_personal
from vetrepo.application.names import class_of, has_word, is_among
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase
from vetrepo.checks.access._handling import Handling, given_to, handlings
from vetrepo.checks.access._words import words, words_in
from vetrepo.code.facts import Assignment, Attribute, Call, Class, Flow, Import, Name, Node, Other, Parameter, constant
from vetrepo.knowledge.schema import vocabulary


class Deed(NamedTuple):
    words: str  # that follow "anyone can"
    is_private: bool = False  # it touches money, or people's own data
    only_adds: bool = False
    is_slight: bool = False
    moves_money: bool = False


def deed_of(it: Handling) -> Deed | None:
    parameters = (step.strip("{}") for step in it.route.template.split("/") if "{" in step)
    if "<uuid:" in it.route.path or any(has_word(each, words().private_links) for each in parameters):
        return None
    if it.route.method == "GET" and Kind.DELETE not in it.app.writes(it.route):
        return _reading(it)
    moves_money = it.is_named(words().money_moves) or it.calls_one(words().money_moves)
    if moves_money and it.app.writes(it.route) and not it.is_named(words().from_a_provider):
        return Deed("order refunds or payouts", is_private=True, moves_money=True)
    return None if _is_open_by_design(it) and not is_for_administrators(it) else _changing(it) or _reading(it)


def is_private(query: Query) -> bool:
    name, columns = query.table_name, query.table.columns if query.table else ()
    holds_people = has_word(name, column_words().people) and any(is_personal(it, name) for it in columns)
    return holds_people or has_word(name, words().private_tables + vocabulary().accounts)


def has_accounts(code: Codebase) -> bool:
    names = (it.qualified for kind in (Import, Attribute) for it in code.facts.all(kind))
    signs_in = any(it.route.method != "GET" and it.is_named(("login", "signin")) for it in code.view(handlings))
    return signs_in or any(is_among(it, vocabulary().signs_in) for it in names)


def lets_anyone_join(code: Codebase) -> bool:
    entrances = (it for it in code.view(handlings) if it.route.access is not Access.GUARDED)
    return any(it.is_named(words().signs_up) and not it.is_named(("admin*",)) for it in entrances)


def is_stock(table: Table | None) -> bool:
    """What is on offer at a price."""
    has_a_price = table and any(has_word(it, words().prices) for it in table.columns)
    return bool(
        table and has_a_price and not has_word(table.name, words().sales + words().private_tables + ("*cart*",))
    )


def fields_of(value: Node) -> list[str] | None:
    """Those of a serializer or a typed model. None for anything else, and where it takes them all from its table."""
    if not (model := class_of(value)):
        return None
    if not (meta := model.member("Meta")):
        return [name for it in model.lineage if isinstance(it, Class) for name in it.fields]
    listed = constant(meta.member("fields"))
    return [str(it) for it in listed] if isinstance(listed, list) else None


def _changing(it: Handling) -> Deed | None:
    route, writes = it.route, it.app.writes(it.route)
    for verb, method in {"delete": "deleteUser", "change": "updateUserById"}.items():
        if any(call.callee.matches(f"*.auth.admin.{method}") for call in it.calls):
            return Deed(f"{verb} any account", is_private=True)
    if any(each.orm.name == "Supabase" for each in filter(None, map(it.app.query_at, it.calls))):
        writes = {each.kind for each in it.queries} - {Kind.READ}
    elif not writes and route.method in ("PUT", "PATCH", "DELETE") and _acts(it):
        writes = {Kind.DELETE if route.method == "DELETE" else Kind.UPDATE}
    is_sent_data = (
        route in it.app.actions
        or ("{" in route.template and any(map(is_private, it.queries)))
        or any(each.place in (Place.BODY, Place.FILE) for each in it.app.inputs(route))
    )
    if not writes or (route.method == "ANY" and Kind.DELETE not in writes and not is_sent_data):
        return None  # a view that takes any method may be a page that only counts its visits
    # What adds a row and also edits one, as an order does the stock, only adds.
    edits = writes == {Kind.UPDATE} or (route.method in ("PUT", "PATCH") and route.built_in is not Kind.CREATE)
    # What replaces a record's parts deletes the old ones.
    only_replaces = (
        route.method in ("POST", "PUT", "PATCH") and Kind.CREATE in writes and not it.is_named(("*delete*", "*remove*"))
    )
    kind = Kind.DELETE if Kind.DELETE in writes and not only_replaces else Kind.UPDATE if edits else Kind.CREATE
    named = sorted((each for each in it.queries if each.table_name), key=lambda each: each.kind is not kind)
    what = f"`{named[0].table_name}` record" if named else "record"
    if kind is Kind.CREATE:
        if "{" in route.template or any(has_word(each, words().own_ids) for each in it.fields):
            is_owned = any(has_word(each, words().own_ids) for table in it.tables_written for each in table.columns)
            return Deed(f"add {what}s{' in the name of any user' * is_owned}", only_adds=not is_owned, is_slight=True)
        is_offered = any(map(is_stock, it.tables_written))
        return Deed(f"add {what}s", only_adds=not is_offered, is_slight=True)
    verb = "delete" if kind is Kind.DELETE else "change"
    if "{" in route.template or any(has_word(each, words().ids) for each in it.fields):
        return Deed(f"{verb} any {what}", bool(named) and is_private(named[0]))
    is_a_job = kind is Kind.UPDATE and route.method not in ("PUT", "PATCH")  # such as a timer calls
    return None if is_a_job else Deed(f"{verb} {what}s")


def _acts(it: Handling) -> bool:
    if it.route.built_in or not it.route.handler:
        return not it.route.built_in
    body = it.route.handler.body
    stores = any(not isinstance(each.target, Name) for each in body.find(Assignment))
    deletes = any(each.kind == "delete_statement" for each in body.find(Other))
    return stores or deletes or not all(has_word(call.name, words().only_answers) for call in body.find(Call))


def _reading(it: Handling) -> Deed | None:
    """It gives rows of a private table, and its own name says so."""
    known, noun = words(), it.route.template.rpartition("/")[2]
    if it.is_named(known.public_reads) or any(has_word(each, known.private_links) for each in it.fields):
        return None
    rendered = it.parts_of(value for call in it.calls if call.name.startswith("render") for value in given_to(call))
    for query, through in rows_given(it, rendered):
        stem = query.table_name.lower().replace("_", "").removesuffix("s")[-6:]
        is_telling = has_word(query.table_name, known.private_tables) or _shows_personal_columns(query, through)
        if is_private(query) and is_telling and it.is_named((f"*{stem}*", "admin*")):
            return Deed(f"read other people's `{query.table_name}` records", is_private=True)
    if is_for_administrators(it) and (private := next(filter(is_private, it.queries), None)):
        return Deed(f"see the administrators' reports on `{private.table_name}`")
    is_loaded = it.route.method == "GET" and any(isinstance(flow.node, Call) for flow in it.replies[1:])
    is_a_list = not it.app.queries and "/api/" in it.route.path and has_word(noun, known.private_tables)
    return Deed(f"read all the {noun}") if is_loaded and is_a_list else None


def _shows_personal_columns(query: Query, through: list[Node]) -> bool:
    """A user's name may be meant to be seen. A template shows we know not what."""
    if any(isinstance(it.parent, Call) and it.parent.name.startswith("render") for it in through[-1:]):
        return False
    calls = [it for it in (*query.node.chain, *through) if isinstance(it, Call)]
    choosing = [value for it in calls if it.name in ("select", "map", "values", "only") for value in it.arguments]
    choosing += filter(None, (it.option("select") for it in calls))
    chosen = [word for it in choosing for text in words_in(it.find(Node)) for word in text.replace(",", " ").split()]
    chosen += next(filter(None, (fields_of(it) for it in through if it in calls or not it.function)), ())
    chosen += query.columns if query.orm.name == "SQL" and "*" not in text_of(query.node.arguments[0]) else ()
    return not chosen or any(it.startswith(("-", "*")) or is_personal(it, query.table_name) for it in chosen)


def rows_given(it: Handling, more: Sequence[Flow] = ()) -> Iterator[tuple[Query, list[Node]]]:
    """With what may choose among their fields on the way."""
    route = it.route
    if not route.handler and route.view and route.method == "GET":
        serializer = route.view.member("serializer_class")
        yield from ((query, [serializer] if serializer else []) for query in it.queries[:1])
    model = route.node.option("response_model") if isinstance(route.node, Call) else None
    declared = list[Node](model.find(Name) if model else ())
    in_sql = [query for query in it.queries if query.orm.name == "SQL" and query.kind is Kind.READ]
    for flow in (*it.replies, *more):
        made = (
            flow.node.function.parent if isinstance(flow.node, Parameter) and flow.node.function else flow.node
        )  # by a callback
        query = it.app.query_at(made) if isinstance(made, Call) else None
        query = query or (
            in_sql[0] if len(in_sql) == 1 and getattr(made, "name", "") == "fetchall" else None
        )  # by a cursor
        if query and query in it.queries:
            is_a_figure = any(has_word(each.name, words().totals) for each in (*flow.calls, *flow.node.find(Call)))
            yield from [] if is_a_figure else [(query, [*declared, *flow.path[1:]])]


def _is_open_by_design(it: Handling) -> bool:
    route, known = it.route, vocabulary()
    steps = route.template.split("/")
    last = steps[-2] if steps[-1] in ("new", "create", "add", "open") else steps[-1]
    if last == "auth" or (route.method in ("POST", "ANY") and has_word(last, known.accounts)):
        return True
    file = route.node.file.path.rpartition("/")[2].partition(".")[0].replace("views", "")
    names = (route.view.name if route.view else "", "" if route.is_complete else file)
    return it.is_named(known.open_by_design) or any(has_word(name, known.open_by_design) for name in names)


def is_for_administrators(it: Handling) -> bool:
    is_marked = any(step.startswith("admin") for step in it.route.template.split("/"))
    return is_marked and not it.is_named(words().entrances)
