from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.red_flags import RedFlagFacts


def find(facts: RedFlagFacts, _: About) -> Iterator[Hit]:
    if notes := facts.reviewer_notes:
        where, demands = dict.fromkeys(it.place for it in notes), dict.fromkeys(it.demand for it in notes)
        yield Hit((it.location for it in notes), where=list(where), demands=list(demands))
