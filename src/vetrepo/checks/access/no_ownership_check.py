from collections.abc import Iterator

from vetrepo.application import Access, Application, Kind, Query, Table
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._caller import compared_in, is_callers, minds_the_caller, signs_in, stands_for_the_caller
from vetrepo.checks.access._demands import is_for_staff, is_privileged, needs_a_role
from vetrepo.checks.access._exposure import deed_of, is_stock, lets_anyone_join, rows_given
from vetrepo.checks.access._handling import Handling, Sent, handlings
from vetrepo.checks.access._passwords import passwords_asked_for
from vetrepo.checks.access._schemas import stored_fields
from vetrepo.checks.access._words import words
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Call,
    Name,
    Node,
    Parameter,
    string,
    upstream,
)
from vetrepo.knowledge.schema import vocabulary
from vetrepo.records.assessment import Severity

_VERBS = {"GET": "read", "DELETE": "delete"}


def find(code: Codebase) -> Iterator[Seen]:
    if code.view(passwords_asked_for) and not any(table.secrets for table in code.app.tables):
        return  # all share one password, so nothing is anyone's own
    for it in code.view(handlings):
        if it.queries and signs_in(it) and not it.is_named(names_of(__name__)["not_by_owner"]):
            loose = _loose_query(it)
            seen = it.seen(loose.node, _deed(it, loose)) if loose else _lesser_fault(code, it)
            if seen and not _is_kept_by_role(code, it, loose) and not minds_the_caller(it):
                yield seen
            elif stray := _stray_child(it):
                yield it.seen(stray.node, _deed(it, stray))


def _loose_query(it: Handling) -> Query | None:
    """The gravest that reaches private rows of the client's choosing."""
    loose = (each for each in it.queries if _is_private(it, each) and (_is_chosen(it, each) or _lists(it, each)))
    return min(loose, key=lambda each: each.kind is not Kind.DELETE, default=None)


def _stray_child(it: Handling) -> Query | None:
    """At `/lists/{a}/items/{b}` it minds whose the list is, and never that the item is in that list."""
    ids = [step.strip("{}") for step in it.route.template.split("/") if "{" in step]
    if len(ids) < 2 or needs_a_role(it) or not minds_the_caller(it):
        return None
    by_child = [each for each in it.queries if ids[-1] in _sent_names(it, each)]
    if any(_is_tied(it, each, ids[:-1]) for each in by_child):
        return None
    writes = (each for each in by_child if each.kind in (Kind.UPDATE, Kind.DELETE))
    return next((each for each in writes if _has_owner(it.app, each.table, 1)), None)


def _is_tied(it: Handling, query: Query, parents: list[str]) -> bool:
    """To the parent or the caller: by the query itself, or by a look at its row's links."""
    links = {name for name, column in (query.table.columns.items() if query.table else ()) if column.references}
    compared = [node for each in compared_in(it) for node in each.find(Attribute)]
    rows = {each.node for each in it.queries if {*parents} & _sent_names(it, each)}
    is_given_a_parent = any(flow.node in rows for flow in upstream(query.node, it.is_elsewhere))
    is_compared = any(each.name in links or (query.node in each.chain and _names_a_link(each)) for each in compared)
    return is_given_a_parent or is_compared or is_callers(it.app, query.node, it)


def _names_a_link(field: Attribute) -> bool:
    return has_word(field.name, words().ids + names_of(__name__)["owners"])


def _sent_names(it: Handling, query: Query) -> set[str]:
    values = (value for link in query.node.chain if isinstance(link, Call) for value in link.find(Node))
    return {sent.name for value in values for sent in it.sent(value)}


def _deed(it: Handling, query: Query) -> str:
    return f"{_verb(it, query)} anyone's `{query.table_name}` records"


def _verb(it: Handling, query: Query) -> str:
    """An edit may delete a record's old parts."""
    is_an_edit = it.route.method in ("PUT", "PATCH") and it.app.writes(it.route) != {Kind.DELETE}
    deletes = not is_an_edit and any(each.kind is Kind.DELETE and _is_of(each, query) for each in it.queries)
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
    if it.route.built_in is Kind.CREATE:  # there is no record yet, whose owner a guard could ask for
        return needs_a_role(it)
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
    if any(stands_for_the_caller(it.app, each) and not it.sent(each) for each in it.nodes if field_name(each)):
        return None
    owners = (*words().own_ids, *(("user", "owner", "author") if it.forms else ()))
    return next((sent for sent in stored_fields(it) if has_word(sent.name, owners)), None)


def _edits_what_is_shared(it: Handling) -> Query | None:
    """Such as a shop's products or a firm's customers, which no user owns."""
    is_an_edit = _is_an_edit(it) or Kind.DELETE in it.app.writes(it.route)
    chosen = (each for each in it.queries if is_an_edit and each.table and _is_chosen(it, each))
    valued = (each for each in chosen if is_stock(each.table) or has_word(each.table_name, words().private_tables))
    return next((each for each in valued if not _has_owner(it.app, each.table, 0)), None)


def _is_private(it: Handling, query: Query) -> bool:
    """Its rows have owners, and the route changes them or shows what only their owners are shown elsewhere."""
    app, method, name = it.app, it.route.method, query.table_name
    is_an_account = method != "GET" and has_word(name, vocabulary().accounts)
    is_owned = is_an_account or query.orm.name == "Supabase" or _has_owner(app, query.table, 1)
    if not (name and is_owned) or query.kind is Kind.CREATE or any(has_word(it, words().totals) for it in query.verbs):
        return False
    if query.kind is not Kind.READ or _is_edited(it, query):
        return True
    if _is_an_edit(it):
        return not _only_adds_elsewhere(it, query)
    if method != "GET" or has_word(name, names_of(__name__)["shared"]):
        return False
    alike = [each.node for each in app.queries if each.table_name == name and each.kind is Kind.READ]
    is_public = any(route.access is not Access.GUARDED for each in alike for route in app.routes_through(each))
    return has_word(name, words().private_tables) or (not is_public and any(is_callers(app, each) for each in alike))


def _is_an_edit(it: Handling) -> bool:
    """A page's form can only post, so there the name tells."""
    is_so_named = it.route.method == "POST" and it.is_named(names_of(__name__)["edits"])
    return it.route.method in ("PUT", "PATCH", "DELETE") or (is_so_named and bool(it.app.writes(it.route)))


def _only_adds_elsewhere(it: Handling, read: Query) -> bool:
    writes = [each for each in it.queries if each.kind is not Kind.READ]
    return bool(writes) and all(each.kind is Kind.CREATE and not _is_of(each, read) for each in writes)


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
    is_in_the_path = (
        f"{{{each.node.name}}}" in it.route.template
        for each in upstream(query.node)
        if isinstance(each.node, Parameter)
    )
    keys = words().ids + ("email",) * (it.route in it.app.actions and Kind.DELETE in it.app.writes(it.route))
    return any(is_in_the_path) or any(has_word(name, keys) for name in _sent_names(it, query))


def _lists(it: Handling, query: Query) -> bool:
    picked = [string(call.argument(0)) or "*" for call in query.node.find(Call) if call.name == "select"]
    if any(each.isalpha() for each in picked):  # one column, such as the times that are taken
        return False
    return it.route.method == "GET" and any(query is given for given, _ in rows_given(it)) and bool(deed_of(it))
