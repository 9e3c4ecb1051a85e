from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.audit import PartAudit


def find(audit: PartAudit, about: About) -> Iterator[Hit]:
    every = audit.standings or ()
    old = sorted((it for it in every if it.outdated), key=lambda it: -(it.days_behind or 0))
    if len(old) >= max(3, len(every) / 4):
        severity = Severity.MEDIUM if about.part and about.part.application and 2 * len(old) >= len(every) else None
        yield Hit((it.package.location for it in old), severity, old=len(old), total=len(every), oldest=old[0])
