"""What the audit takes from Dependencies. Only what the project's users get counts, and a clean audit earns nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from vetrepo.judge.rubric.points import Claimant, says
from vetrepo.records.assessment import Claim
from vetrepo.records.audit import PartAudit, Rating, Scope
from vetrepo.rules.results import Results

OUTDATED_COST = 4.0  # when every direct dependency is more than two years behind
FEW_PACKAGES = 8  # fewer are judged as if so many, or one old package would cost half
UNAUDITED = 3.0  # what known vulnerabilities could take, where they were not looked up


@dataclass(frozen=True)
class Defect:
    metric: str
    count: Callable[[PartAudit], int]
    each: float
    at_most: float


def _ratings(audit: PartAudit) -> list[Rating]:
    """One flaw counts once, however many versions of its package there are."""
    shipped = (each for each in audit.vulnerabilities or () if each.package.scope is Scope.RUNTIME)
    return list({(each.package.name, each.id): each.rating for each in shipped}.values())


def _serious(audit: PartAudit) -> int:
    return sum(rating in ("critical", "high") for rating in _ratings(audit))


def _withdrawn(audit: PartAudit) -> int:
    return sum(bool(each.deprecated or each.yanked) for each in audit.standings or ())


DEFECTS = (
    Defect("serious_vulnerabilities", _serious, 1.5, 5),
    Defect("critical_flaws", lambda it: len(it.critical_flaws), 3, 5),
    Defect("lesser_vulnerabilities", lambda it: len(_ratings(it)) - _serious(it), 0.25, 1),
    Defect("unsupported", lambda it: len(it.end_of_life), 1.5, 3),
    Defect("undeclared_packages", lambda it: len(it.undeclared or ()), 1, 3),
    Defect("withdrawn_packages", _withdrawn, 0.5, 1.5),
    Defect("unused_packages", lambda it: len(it.unused or ()), 0.25, 1),
)


def costs(results: Results) -> Iterator[Claim]:
    for part in results.parts:
        if part.audit:
            yield from _of_part(Claimant.about(part, part.audit.id), part.audit.facts)
    unchecked = [part for part in results.parts if not part.audit or part.audit.facts.vulnerabilities is None]
    if exposed := [
        (part.share, part.dependencies.id) for part in unchecked if part.dependencies and part.has_dependencies
    ]:
        claimant = Claimant(tuple(cited for _, cited in exposed), sum(share for share, _ in exposed))
        yield claimant.claim(says("unaudited"), could_lose=UNAUDITED)


def _of_part(claimant: Claimant, audit: PartAudit) -> Iterator[Claim]:
    for defect in DEFECTS:
        if number := defect.count(audit):
            said = says(defect.metric, **{defect.metric: number})
            yield claimant.claim(said, -min(defect.at_most, defect.each * number))
    if audit.vulnerabilities is not None and not (
        audit.fully_searched and all(e.described for e in audit.vulnerabilities)
    ):
        yield claimant.claim(says("partly_audited"), could_lose=UNAUDITED / 2)
    standings = audit.standings or ()
    if outdated := sum(each.outdated for each in standings):
        said = says("outdated_packages", outdated_packages=outdated, packages_looked_up=len(standings))
        yield claimant.claim(said, -OUTDATED_COST * outdated / max(len(standings), FEW_PACKAGES))
