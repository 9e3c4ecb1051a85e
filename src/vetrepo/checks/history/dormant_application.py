from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.history import HistoryFacts
from vetrepo.rules.phrases import DAYS_IN_A_YEAR

DORMANT = 2 * DAYS_IN_A_YEAR


def find(history: HistoryFacts, about: About) -> Iterator[Hit]:
    if about.results.application and max(history.days_since_last_commit, history.days_since_code_commit or 0) > DORMANT:
        yield Hit(variant="" if history.days_since_last_commit > DORMANT else "code")
