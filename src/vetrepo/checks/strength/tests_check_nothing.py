from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.strength._figures import checks_next_to_nothing, sharp
from vetrepo.records.strength import StrengthFacts

what_if = sharp


def find(facts: StrengthFacts, _: About) -> Iterator[Hit]:
    if checks_next_to_nothing(facts):
        places, others = (it.location for it in facts.survivors), facts.noticed - facts.noticed_by_a_check
        yield Hit(places, variant="crashed" if others else "", caught=facts.noticed_by_a_check or "none", others=others)
