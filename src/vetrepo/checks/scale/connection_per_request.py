from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.operations._provisions import lacks
from vetrepo.checks.scale._requests import in_requests
from vetrepo.code.facts import Assignment, Binding, Node
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for call in code.facts.calls(*names["servers"], *(names["files"] if lacks(code, "sqlite-in-service") else ())):
        if call in code.view(in_requests) and call not in code.view(_kept):
            yield at(
                call, call.callee.qualified, severity=Severity.LOW if call.callee.matches(*names["files"]) else None
            )


def _kept(code: Codebase) -> set[Node]:
    """What is stored beyond the function that made it, as a connection opened on first use is."""
    stores = (it for it in code.facts.all(Assignment) if it.function and not _is_local(it.target))
    return {link for it in stores for value in (it.value, *it.value.children) for link in value.chain[:3]}


def _is_local(target: Node) -> bool:
    scope = target.scope.declaring(target.name) if isinstance(target, Binding) else None
    return scope is not None and scope.function is not None
