from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.strength._figures import ENOUGH_PLACES, checks_next_to_nothing, sharp
from vetrepo.records.strength import StrengthFacts

MISSES_MANY = 0.7  # noticed, of the places tried; well-tested libraries stay above it
what_if = sharp


def find(facts: StrengthFacts, _: About) -> Iterator[Hit]:
    if facts.tried >= ENOUGH_PLACES and facts.noticed < MISSES_MANY * facts.tried and not checks_next_to_nothing(facts):
        yield Hit(it.location for it in facts.survivors)
