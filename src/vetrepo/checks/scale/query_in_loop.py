from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.model import Query
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._requests import in_requests, repeats
from vetrepo.code.facts import Assignment, Binding, Call, Name, Node, flow_to


def find(code: Codebase) -> Iterator[Seen]:
    """Only a loop over rows: one over a request's few tags does not grow with the data."""

    def is_rows(node: Node) -> bool:
        return isinstance(node, Call) and bool(code.app.query_at(node) or node.name == "fetchall")

    waited_for, found = code.view(in_requests), {}
    for query in (it for it in code.app.queries if it.kind is Kind.READ and it.node in waited_for and is_sent(it)):
        for loop, over, call in repeats(query.node):
            if loop not in found and call in waited_for and flow_to(over, is_rows, code.app.input_at):
                found[loop] = at(call, f" of `{query.table_name}`" if query.table_name else "")
    yield from found.values()


def is_sent(query: Query) -> bool:
    """It is no step in building a query, and is not kept back for one commit."""
    call = query.node
    target = call.parent.target if isinstance(call.parent, Assignment) else None
    narrows = isinstance(target, Binding) and isinstance(call.receiver, Name) and target.name == call.receiver.name
    return not narrows and call.name not in names_of(__name__)["deferred"]
