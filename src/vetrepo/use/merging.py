"""Several ways of using an application can meet the same route, and the same fault."""

from collections.abc import Iterable
from typing import TypeVar

from vetrepo.records.use import Operation, Outcome, Page, UseFacts

T = TypeVar("T", Page, Operation)

_MOST_TELLING = (Outcome.BROKEN, Outcome.WORKS, Outcome.BLOCKED, Outcome.NOT_REACHED)


def each_once(facts: UseFacts) -> UseFacts:
    """A request that only opens a page is told as that page."""
    requested = {it.about: it for it in _most_telling(facts.operations)}
    opened = {f"GET {it.path}": it.outcome for it in _most_telling(facts.pages) if it.outcome in _MOST_TELLING[:2]}
    crashes = [it for about, it in requested.items() if about in opened and it.outcome is Outcome.BROKEN]
    pages = _most_telling([*facts.pages, *(Page(**it.model_dump(exclude={"method"})) for it in crashes)])
    operations = [it for about, it in requested.items() if about not in opened]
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
