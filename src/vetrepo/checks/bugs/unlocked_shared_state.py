from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.bugs._locking import is_serialised
from vetrepo.checks.hazards._shapes import same
from vetrepo.code.facts import Assignment, Function, Name, Operation, Subscript, loop_around, reached


def find(code: Codebase) -> Iterator[Seen]:
    started = [it.option("target") for it in code.facts.calls("threading.Thread")]
    started += [it.argument(0) for it in code.facts.calls("concurrent.futures.ThreadPoolExecutor().submit")]
    # One thread that counts for itself races with nothing.
    targets = [it.origin for it in started if it and loop_around(it) and isinstance(it.origin, Function)]
    targets += [
        it.handler for it in code.app.routes if it.handler and it.handler.file.is_python and not it.handler.is_async
    ]
    for functions in map(reached, dict.fromkeys(targets)):
        changes = [it for each in functions for it in each.find(Assignment) if _updates_shared_state(it)]
        if changes and not is_serialised(functions):
            yield from (at(it, it.target.text) for it in changes)


def _updates_shared_state(change: Assignment) -> bool:
    if not (isinstance(change.value, Operation) and change.value.operator in ("+", "-")):
        return False
    before = holder = change.value.operands[0]
    while isinstance(holder, Subscript):
        holder = holder.owner
    is_update = same(before, change.target) or change.value.holds(change.target) or change.value.start == change.start
    return is_update and isinstance(holder, Name) and holder.scope.declaring(holder.name) is holder.file.scope
