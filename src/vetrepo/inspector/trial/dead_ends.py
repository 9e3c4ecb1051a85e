"""An error that repeats ends that line of attempts."""

from collections.abc import Sequence
from itertools import pairwise

from vetrepo.inspector.trial.outcome import Outcome
from vetrepo.records.running import Setup

_MOST_ALIKE = 3
_VERSIONS = {"runtime", "as_of", "locked"}


def is_a_dead_end(proposal: Setup, outcomes: Sequence[Outcome]) -> bool:
    """Whether a change of this kind has already left this very error as it was.

    An install gets more tries: a package fails in the same words on each runtime but the one that it was made for.
    """
    last = outcomes[-1]
    fruitless: set[str] = set()
    if not last.attempt.install.ok and sum(each.errors == last.errors for each in outcomes) > _MOST_ALIKE:
        fruitless |= _VERSIONS
    for before, after in pairwise(outcomes):
        if last.attempt.install.ok and last.faults and before.errors == after.errors == last.errors:
            changed = _changes(before.attempt.setup, after.attempt.setup)
            fruitless |= changed | (_VERSIONS if "as_of" in changed else set())
    return bool(fruitless) and _changes(last.attempt.setup, proposal) <= fruitless


def _changes(before: Setup, after: Setup) -> set[str]:
    options = {name for name in after.options if before.arguments.get(name) != after.arguments.get(name)}
    versions = {name for name in _VERSIONS if getattr(before, name) != getattr(after, name)}
    return options | versions | (set(before.options) ^ set(after.options))
