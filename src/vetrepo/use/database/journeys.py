"""Runs journeys on a database that is kept from one to the next."""

from collections.abc import Callable

from vetrepo.records.journey import Journey, Step
from vetrepo.use.driver import take
from vetrepo.use.visit import Visit


def taken(visit: Visit, steps: list[Step], undo: Callable[[], None] = lambda: None) -> Journey:
    """A fault counts only if it shows a second time."""
    for _ in range(2):
        done: list[Step] = []
        for step in steps:
            is_on_course = all(it.seen and it.seen.as_expected for it in done)
            done.append(take(visit, step)[0] if is_on_course else step)
        undo()
        if (journey := Journey(steps=tuple(done))).verdict != "fault":
            break
    return journey
