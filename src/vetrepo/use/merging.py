"""Several ways of using an application can meet the same route, and the same fault."""

from collections.abc import Iterable
from typing import TypeVar

from vetrepo.records.use import Operation, Outcome, Page, UseFacts

T = TypeVar("T", Page, Operation)

_MOST_TELLING = (Outcome.BROKEN, Outcome.WORKS, Outcome.BLOCKED, Outcome.NOT_REACHED)


def each_once(facts: UseFacts) -> UseFacts:
    """A request that only opens a page is told as that page."""
    pages = _most_telling(facts.pages)
    opened = {f"GET {it.path}": it.outcome for it in pages if it.outcome in (Outcome.WORKS, Outcome.BROKEN)}
    operations = [
        it
        for it in _most_telling(facts.operations)
        if it.about not in opened or (it.outcome is Outcome.BROKEN and opened[it.about] is Outcome.WORKS)
    ]
    sightings = {
        (it.kind, it.about or it.subject): it
        for it in reversed(facts.sightings)
        if not (it.kind == "broken-operation" and opened.get(it.about) is Outcome.BROKEN)
    }
    once = {"pages": pages, "operations": tuple(operations), "sightings": tuple(reversed(sightings.values()))}
    return facts.model_copy(update=once)


def _most_telling(tried: Iterable[T]) -> tuple[T, ...]:
    best: dict[str, T] = {}
    for each in tried:
        best[each.about] = min(best.get(each.about, each), each, key=lambda it: _MOST_TELLING.index(it.outcome))
    return tuple(best.values())
