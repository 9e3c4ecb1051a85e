from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.audit import PartAudit
from vetrepo.rules.phrases import DAYS_IN_A_YEAR

_RUNTIMES = ("Python", "Node.js", "PHP", "Ruby", "Go", "Java", ".NET")  # which are quicker to move than a framework
_MONTHS = 90  # days


def find(audit: PartAudit, _: About) -> Iterator[Hit]:
    if found := audit.end_of_life:
        names = [f"{it.product} {it.series} (unsupported since {it.ended.year})" for it in found]
        lately = all(it.days_since < (DAYS_IN_A_YEAR if it.product in _RUNTIMES else _MONTHS) for it in found)
        yield Hit((it.location for it in found), Severity.LOW if lately else None, names=names)
