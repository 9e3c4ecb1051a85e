from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.strength._figures import ran_in_full
from vetrepo.records.record import Location
from vetrepo.records.strength import StrengthFacts


def find(facts: StrengthFacts, about: About) -> Iterator[Hit]:
    if (found := facts.untested_risky) and ran_in_full(facts, about):
        places = (Location(path=it.file, line=it.start_line) for it in found)
        yield Hit(places, variant="many" if facts.untested_risky_count > 3 else "", names=[it.name for it in found[:3]])
