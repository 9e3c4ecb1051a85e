from collections import Counter
from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.audit import RATINGS, PartAudit, Scope

SEVERITIES = {"critical": Severity.HIGH, "high": Severity.HIGH, "low": Severity.LOW}


def find(audit: PartAudit, _: About) -> Iterator[Hit]:
    if found := [it for it in audit.vulnerabilities or () if it.package.scope is Scope.RUNTIME]:
        worst = min(found, key=lambda it: RATINGS.index(it.rating))
        ratings = Counter(rating for rating, *_ in {(it.rating, it.package.name, it.id) for it in found})
        oldest = " (the oldest that it allows)" if worst.package.basis == "oldest_allowed" else ""
        yield Hit(
            (it.package.location for it in found),
            SEVERITIES.get(worst.rating),
            total=ratings.total(),
            tally=[f"{ratings[rating]:,} {rating}" for rating in RATINGS if ratings[rating]],
            worst=worst,
            package=f"{worst.package.name} {worst.package.version}{oldest}",
            remedy=f"fixed in {worst.fixed_in}" if worst.fixed_in else "with no known fix",
        )
