"""What a route does that no stranger should be able to do."""

from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.application import Kind, Place, Query
from vetrepo.application.columns import column_words, is_personal
from vetrepo.application.names import class_of, has_word, is_among
from vetrepo.checks import Codebase
from vetrepo.checks.access._handling import Handling, handlings, words
from vetrepo.code.facts import Assignment, Attribute, Call, Class, Import, Name, Node, Other, constant
from vetrepo.knowledge.schema import vocabulary


class Deed(NamedTuple):
    words: str  # that follow "anyone can"
    is_private: bool = False  # it touches money, or people's own data
    only_adds: bool = False


def deed_of(it: Handling) -> Deed | None:
    if it.route.method == "GET" and Kind.DELETE not in it.app.writes(it.route):
        return _reading(it)
    moves_money = it.is_named(words().money_moves) or any(has_word(call.name, words().money_moves) for call in it.calls)
    if moves_money and it.app.writes(it.route) and not it.is_named(("*hook*", "*callback*", "*ipn", "*verif*")):
        return Deed("order refunds or payouts", is_private=True)
    return None if _is_open_by_design(it) else _changing(it) or _reading(it)


def is_private(query: Query) -> bool:
    name = query.table_name
    return has_word(name, words().private_tables) or has_word(name, vocabulary().accounts) or holds_people(query)


def holds_people(query: Query) -> bool:
    columns = query.table.columns if query.table else ()
    return has_word(query.table_name, column_words().people) and any(
        is_personal(it, query.table_name) for it in columns
    )


def has_accounts(code: Codebase) -> bool:
    names = (it.qualified for kind in (Import, Attribute) for it in code.facts.all(kind))
    signs_in = any(it.route.method != "GET" and it.is_named(("login", "signin")) for it in code.view(handlings))
    return signs_in or any(is_among(it, vocabulary().signs_in) for it in names)


def fields_of(model: Node | None) -> list[str] | None:
    """Those of a serializer or a typed model. None where it takes them all from its table."""
    own = [it for it in (class_of(model).lineage if model and class_of(model) else ()) if isinstance(it, Class)]  # type: ignore[union-attr]
    if not own or not (meta := own[0].member("Meta")):
        return [name for it in own for name in it.fields] if own else None
    listed = constant(meta.member("fields"))
    return [str(it) for it in listed] if isinstance(listed, list) else None


def _changing(it: Handling) -> Deed | None:
    route, writes = it.route, it.app.writes(it.route)
    if any(call.callee.matches("*.auth.admin.deleteUser", "*.auth.admin.updateUserById") for call in it.calls):
        return Deed("change or delete any account", is_private=True)
    if any(each.orm.name == "Supabase" for each in filter(None, map(it.app.query_at, it.calls))):
        writes = {each.kind for each in it.queries} - {Kind.READ}
    elif not writes and route.method in ("PUT", "PATCH", "DELETE") and _acts(it):
        writes = {Kind.DELETE if route.method == "DELETE" else Kind.UPDATE}
    is_sent_data = route in it.app.actions or any(
        each.place in (Place.BODY, Place.FILE) for each in it.app.inputs(route)
    )
    if not writes or (route.method == "ANY" and Kind.DELETE not in writes and not is_sent_data):
        return None  # a view that takes any method may be a page that only counts its visits
    # What adds a row and also edits one, as an order does the stock, only adds.
    edits = writes == {Kind.UPDATE} or (route.method in ("PUT", "PATCH") and route.built_in is not Kind.CREATE)
    kind = Kind.DELETE if Kind.DELETE in writes else Kind.UPDATE if edits else Kind.CREATE
    named = sorted((each for each in it.queries if each.table_name), key=lambda each: each.kind is not kind)
    what = f"`{named[0].table_name}` record" if named else "record"
    if kind is Kind.CREATE:
        return Deed(f"add {what}s", only_adds=True)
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
    """It gives whole rows of a private table, and its own name says so."""
    if it.is_named(("*availab*", "*slot*", "*public*", "*count", "*check*", "*track*", "*calendar*", "*verif*")):
        return None
    for query, through in rows_given(it):
        stem = query.table_name.lower().replace("_", "").removesuffix("s")[-6:]
        if is_private(query) and it.is_named((f"*{stem}*", "admin*")):
            chosen = next(
                filter(None, (fields_of(each) for each in through if isinstance(each, Call) or not each.function)), None
            ) or (query.columns if "select" in query.verbs else ())
            is_a_profile = not has_word(query.table_name, words().private_tables)
            if not (is_a_profile and chosen and not any(is_personal(each, query.table_name) for each in chosen)):
                return Deed(f"read other people's `{query.table_name}` records", is_private=True)
    noun = it.route.template.rpartition("/")[2]
    if (
        not it.app.queries
        and it.route.method == "GET"
        and has_word(noun, words().private_tables)
        and "api" in it.route.path
    ):
        return Deed(f"read all the {noun}") if any(isinstance(flow.node, Call) for flow in it.replies[1:]) else None
    if "admin" in it.route.template.split("/") and (private := next(filter(is_private, it.queries), None)):
        return Deed(f"see the administrators' reports on `{private.table_name}`")
    return None


def rows_given(it: Handling) -> Iterator[tuple[Query, list[Node]]]:
    """With what may choose among their fields on the way."""
    route = it.route
    if not route.handler and route.view and route.method == "GET":
        serializer = route.view.member("serializer_class")
        yield from ((query, [serializer] if serializer else []) for query in it.queries[:1])
    declared = [route.node.option("response_model")] if isinstance(route.node, Call) else []
    declared = [name for each in declared if each for name in each.find(Name)]
    for flow in it.replies:
        if isinstance(flow.node, Call) and (query := it.app.query_at(flow.node)) in it.queries:
            is_a_figure = any(has_word(each.name, words().totals) for each in (*flow.calls, *flow.node.find(Call)))
            yield from [] if is_a_figure else [(query, [*declared, *flow.path[1:]])]


def _is_open_by_design(it: Handling) -> bool:
    route, known = it.route, vocabulary()
    steps = route.template.split("/")
    last = steps[-2] if steps[-1] in ("new", "create", "add", "open") else steps[-1]
    if route.method in ("POST", "ANY") and has_word(last, known.accounts):
        return True
    names = [route.view.name] if route.view else []
    names += (
        [] if route.is_complete else [route.node.file.path.rpartition("/")[2].partition(".")[0].replace("views", "")]
    )
    is_by_design = (
        it.is_named(known.open_by_design)
        or any(has_word(name, known.open_by_design) for name in names)
        or last == "auth"
    )
    return is_by_design and not (
        "admin" in steps and not it.is_named(("*login*", "*logout*", "*signin*", "*password*"))
    )
