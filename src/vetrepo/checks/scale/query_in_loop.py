from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._reads import select_in
from vetrepo.checks.scale._requests import in_requests, repeats
from vetrepo.code.facts import Assignment, Binding, Call, Name, Node, Parameter, flow_to


def find(code: Codebase) -> Iterator[Seen]:
    """Only a loop over rows: one over a request's few tags does not grow with the data."""
    waited_for = code.view(in_requests)
    reads = {call: words[words.index("from") + 1] for call in waited_for if (words := select_in(call))}
    reads |= {it.node: it.table_name for it in code.app.queries if it.kind is Kind.READ and it.node in waited_for}

    def is_rows(node: Node) -> bool:
        maker = node.function.parent if isinstance(node, Parameter) and node.function else node  # of a callback
        return isinstance(maker, Call) and bool(maker in reads or code.app.query_at(maker) or maker.name == "fetchall")

    found = {}
    for read in filter(is_sent, reads):
        for loop, over, call in repeats(read):
            if loop not in found and call in waited_for and flow_to(over, is_rows, code.app.input_at):
                found[loop] = at(call, f" of `{reads[read]}`" if reads[read] else "")
    yield from found.values()


def is_sent(query: Call) -> bool:
    """It is no step in building a query, and is not kept back for one commit."""
    target = query.parent.target if isinstance(query.parent, Assignment) else None
    narrows = isinstance(target, Binding) and isinstance(query.receiver, Name) and target.name == query.receiver.name
    steps = {it.name for it in (query, query.parent) if isinstance(it, Call)}
    return not narrows and not steps & {*names_of(__name__)["deferred"]}
