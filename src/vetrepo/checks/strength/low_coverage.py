from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.strength._figures import ran_in_full
from vetrepo.records.assessment import Severity
from vetrepo.records.record import Location
from vetrepo.records.strength import StrengthFacts

LOW, VERY_LOW = 60, 25  # percent


def find(facts: StrengthFacts, about: About) -> Iterator[Hit]:
    if (percent := facts.coverage_percent) is not None and percent < LOW and ran_in_full(facts, about):
        yield Hit((Location(path=it.path) for it in facts.least_covered), Severity.HIGH if percent < VERY_LOW else None)
