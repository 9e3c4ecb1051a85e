"""The sums of using an application, on which the rubric, the advice and the reports must agree."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from vetrepo.records.running import Status
from vetrepo.records.tried import Outcome, Tried, Use
from vetrepo.records.use import UseFacts
from vetrepo.rules.phrases import agreeing, listed
from vetrepo.rules.results import Results
from vetrepo.text import counted

_MOSTLY = 2  # broken for each that works: a home page or a health check answers even in a dead application


@dataclass(frozen=True)
class UseTally:
    working: int
    broken: int
    unknown: int  # blocked, or not reached

    @classmethod
    def of(cls, tried: Iterable[Tried]) -> Self:
        counts = Counter(it.outcome for it in tried)
        return cls(counts[Outcome.WORKS], counts[Outcome.BROKEN], counts[Outcome.BLOCKED] + counts[Outcome.NOT_REACHED])

    @classmethod
    def of_application(cls, facts: UseFacts) -> Self:
        return cls.of((*facts.operations, *facts.pages))

    @property
    def decided(self) -> int:
        return self.working + self.broken

    @property
    def total(self) -> int:
        return self.decided + self.unknown

    @property
    def is_dead(self) -> bool:
        return self.broken > 0 and self.broken >= _MOSTLY * self.working


def served_tally(results: Results) -> UseTally:
    """Of its pages and operations. All zero if it was not used."""
    return UseTally.of_application(results.used)


def fails_in_use(results: Results) -> bool:
    """One first page that fails shows too little where we could not tell whose fault that is."""
    tally, starts = served_tally(results), (part.build.facts.start for part in results.parts if part.build)
    return tally.is_dead and (tally.broken > 1 or all(it.status is not Status.UNDETERMINED for it in starts))


def is_dead(results: Results) -> bool:
    """A part of the application does not install or start, or nearly all that we tried is broken."""
    return fails_in_use(results) or any(part.dead for part in results.parts)


def use_of(results: Results) -> Use | None:
    if not any(item.tool == UseFacts.TOOL for item in results.evidence):
        return None
    facts = results.used
    served = served_tally(results)
    tally = served if served.total else UseTally.of(facts.examples)
    return Use(
        outcome="broken"
        if is_dead(results)
        else "partly"
        if tally.broken
        else "works"
        if tally.working
        else "not_determined",
        pages=facts.pages,
        operations=facts.operations,
        examples=facts.examples,
    )


def what_works(facts: UseFacts) -> str:
    """`21 of 24 operations and 7 of 8 pages work`, of those that we could decide. Empty if there are none."""
    kinds = {"operation": facts.operations, "page": facts.pages, "README example": facts.examples}
    tallies = {name: tally for name, tried in kinds.items() if (tally := UseTally.of(tried)).decided}
    figures = [f"{it.working:,} of {counted(it.decided, name)}" for name, it in tallies.items()]
    return f"{listed(figures)} {agreeing(sum(it.decided for it in tallies.values()), 'work')}" if figures else ""
