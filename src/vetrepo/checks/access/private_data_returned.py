from collections.abc import Iterator

from vetrepo.application import Query
from vetrepo.application.names import class_of, has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._exposure import fields_of, rows_given
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._words import words_in
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Binding,
    Call,
    Class,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Spread,
    entries,
)
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    secrets = {it.node: it.name for it in code.app.settings if has_word(it.name, names["secrets"])}
    for it in code.view(handlings) if secrets else ():
        given = (flow for flow in it.replies if flow.node in secrets and all(map(_only_holds, flow.path[1:])))
        if not is_privileged(it) and (flow := next(given, None)):
            yield it.seen(flow.node, f"the secret `{secrets[flow.node]}`", Severity.CRITICAL if it.is_open else None)
    used = (it for kind in (Name, Attribute) for it in code.facts.all(kind))
    if any(has_word(it, names["filters_everywhere"]) for it in words_in(used)):
        return
    for it in code.view(handlings):
        for query, through in rows_given(it):
            column = next((each for each in query.table.secrets if "passw" in each.lower()), "") if query.table else ""
            if (
                column
                and _reads_it(query, column)
                and _passes_it_on([query.node, *through], column)
                and not (_is_taken_out(it, column) or _answers_with_another_type(it, query))
            ):
                is_their_own = it.route.method != "GET" or it.is_named(names["own_account"])
                severity = Severity.LOW if is_their_own else Severity.MEDIUM if is_privileged(it) else None
                yield it.seen(query.node, f"the stored `{column}` of `{query.table_name}`", severity)
                break


def _only_holds(step: Node) -> bool:
    """Nothing is worked out from it, such as whether it is set."""
    return isinstance(step, Name | Binding | Object)


def _reads_it(query: Query, column: str) -> bool:
    """Neither the query nor the model chooses among the columns."""
    choosing, declared = names_of(__name__)["choosing"], query.table and query.table.columns[column].node
    calls = [it for it in query.node.chain if isinstance(it, Call)]
    chooses = any((it.name in choosing and it.arguments) or any(map(it.option, choosing)) for it in calls)
    is_projected = any(it.name in ("find", "findOne", "findById") and it.arguments[1:] for it in calls)
    marks = words_in(it for each in (declared, *getattr(declared, "decorators", ())) if each for it in each.find(Node))
    is_hidden = not {*marks}.isdisjoint(names_of(__name__)["hiding"])
    return not (chooses or is_projected or is_hidden or query.orm.name == "SQL")


def _passes_it_on(through: list[Node], column: str) -> bool:
    """Nothing takes the row apart. In Python it takes a serializer to put a row into a response."""
    rests = (it for it in through if isinstance(it, Spread) and it.parent and it not in it.parent.children)
    if any(rests) or any(isinstance(it, Call) and it.name in ("map", "parse") for it in through):
        return False
    models = [it for it in map(class_of, through) if it and it.members]
    lets_it_out = (
        column in (fields_of(it) or [column]) and "write_only" not in words_in(it.find(Node)) for it in models
    )
    return all(lets_it_out) and bool(models or not any(it.file.is_python for it in through))


def _answers_with_another_type(it: Handling, query: Query) -> bool:
    """In Java, a handler says what it gives."""
    declared = it.route.handler.annotation if it.route.handler and query.node.file.language == "java" else None
    kinds = [each.origin for each in declared.find(Name) if isinstance(each.origin, Class)] if declared else []
    is_mapped = any(isinstance(link, Call) and link.name == "map" for link in query.node.chain)
    return bool(declared) and (is_mapped or any(query.table and each is not query.table.node for each in kinds))


def _is_taken_out(it: Handling, column: str) -> bool:
    emptied = [each.target for each in it.nodes if isinstance(each, Assignment) and isinstance(each.value, Literal)]
    emptied += [each.operands[0] for each in it.nodes if isinstance(each, Operation) and each.operator == "delete"]
    is_replaced = any(column in entries(flow.node) for flow in it.replies if isinstance(flow.node, Object))
    has_a_schema = isinstance(it.route.node, Call) and it.route.node.option("schema")  # which may filter the response
    return is_replaced or bool(has_a_schema) or column in map(field_name, emptied)
