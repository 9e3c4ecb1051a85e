from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.history import HistoryFacts


def find(history: HistoryFacts, about: About) -> Iterator[Hit]:
    has_passed_on = any(author.left for author in history.key_authors)
    if history.bus_factor == 1 and history.commits_last_year and not has_passed_on:
        most = max((it.commits for it in history.top_contributors), default=0)
        severity = None if about.results.only_libraries else Severity.MEDIUM
        yield Hit(severity=severity, variant="counted" if 2 * most > history.commits else "", most=most)
