from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.history import HistoryFacts


def find(history: HistoryFacts, about: About) -> Iterator[Hit]:
    if not (code := about.results.architecture) or (lines := code.facts.product_lines) < 1000:
        return
    if (writing := min(history.commits, history.code_commits or history.commits)) <= 2:
        yield Hit(variant="among" if history.commits > writing else "", lines=lines, writing=writing)
    elif (history.uploaded_percent or 0) >= 90:
        yield Hit(variant="most")
