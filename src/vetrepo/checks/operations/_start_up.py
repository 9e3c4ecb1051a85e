"""What runs each time that the server starts."""

from collections.abc import Iterator

from vetrepo.checks import Codebase
from vetrepo.checks.unfinished._reach import closure
from vetrepo.code.facts import Call, File, Function, If, Import, Node, reached


def runs_at_start(code: Codebase, node: Node) -> bool:
    """Its function does, or the top of its file, whatever the settings say."""
    return (node.function or node.file) in code.view(_run_at_start)


def _run_at_start(code: Codebase) -> set[File | Function]:
    routers = {it.node.function for it in code.app.routes}
    mains = (it for it in code.facts.all(Function) if it.name == "main" and routers.intersection(reached(it)))
    starts: list[File | Function] = [*mains, *(it.file for it in code.app.servers)]
    return closure(starts, lambda it: list(_always_runs(code, it)))


def _always_runs(code: Codebase, body: File | Function) -> Iterator[File | Function]:
    for it in (each for each in body.find(Node, nested=False) if not each.around(If)):
        if isinstance(it, Call) and it.target:
            yield it.target
        elif isinstance(it, Import) and (file := code.facts.imported(it.file, it.module)):
            yield file
