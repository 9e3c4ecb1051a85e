from collections.abc import Iterator

from vetrepo.application import Query
from vetrepo.application.names import class_of, has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._exposure import fields_of, rows_given
from vetrepo.checks.access._handling import Handling, handlings, words_in
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import Assignment, Attribute, Call, Literal, Node, Object, Operation, Spread, entries
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    if any(has_word(it.name, names["filters_everywhere"]) for kind in (Call, Attribute) for it in code.facts.all(kind)):
        return
    for it in code.view(handlings):
        for query, through in rows_given(it):
            column = next(
                (name for name in (query.table.secrets if query.table else ()) if "passw" in name.lower()), ""
            )
            if column and _is_whole(query, through, column) and not _is_taken_out(it, column):
                is_their_own = it.route.method != "GET" or it.is_named(names["own_account"])
                severity = Severity.LOW if is_their_own else Severity.MEDIUM if it.is_privileged else None
                yield it.seen(
                    query.node,
                    f"the stored `{column}` of `{query.table_name}`",
                    severity,
                )
                break


def _is_whole(query: Query, through: list[Node], column: str) -> bool:
    """Nothing chooses among its columns: not the model, the query or a serializer."""
    declared = query.table.columns[column].node if query.table else None
    calls = [it for it in query.node.chain if isinstance(it, Call)]
    chosen = [it for it in calls if it.name in ("select", "returning", "only", "values") and it.arguments]
    chosen = [it for it in chosen if not (it.name == "values" and not it.file.is_python)]
    chosen += [it for it in calls if any(map(it.option, ("select", "omit", "attributes", "columns", "projection")))]
    is_projected = query.orm.name == "Mongoose" and any(
        it.name.startswith("find") and it.arguments[1:2] and "Update" not in it.name for it in calls
    )
    is_hidden = declared and "select" in words_in(declared.find(Node))
    is_taken_apart = any(
        isinstance(it, Spread) and it not in (it.parent.children if it.parent else ()) for it in through
    )
    is_taken_apart |= any(isinstance(it, Call) and it.name in ("map", "parse") for it in through)
    if chosen or is_projected or is_hidden or is_taken_apart or query.orm.name in ("SQL", "Supabase"):
        return False
    models = [it for it in map(class_of, through) if it and it.fields | it.members]
    if any("write_only" in words_in(model.find(Node)) for model in models):
        return False
    return all(column in (fields_of(it) or [column]) for it in models) and (
        bool(models) or not query.node.file.is_python
    )


def _is_taken_out(it: Handling, column: str) -> bool:
    emptied = [each.target for each in it.nodes if isinstance(each, Assignment) and isinstance(each.value, Literal)]
    emptied += [each.operands[0] for each in it.nodes if isinstance(each, Operation) and each.operator == "delete"]
    is_replaced = any(column in entries(flow.node) for flow in it.replies if isinstance(flow.node, Object))
    has_a_schema = isinstance(it.route.node, Call) and it.route.node.option("schema")  # which may filter the response
    return is_replaced or bool(has_a_schema) or column in map(field_name, emptied)
