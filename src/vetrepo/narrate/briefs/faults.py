"""Findings, cut into the points that a brief makes of them, and put in order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.checks import Theme
from vetrepo.checks.code.suspect_code import suspects
from vetrepo.checks.findings import known_checks, sentences
from vetrepo.narrate.briefs.points import Point, cite, cite_place, cite_run
from vetrepo.records.assessment import Finding, Severity
from vetrepo.records.brief import Reference
from vetrepo.records.lint import LintHit
from vetrepo.records.review import Sighting
from vetrepo.rules.phrases import as_sentence
from vetrepo.rules.results import Results
from vetrepo.text import counted

THEME_NAMES = {
    Theme.HAZARDS: "security",
    Theme.BUGS: "bugs",
    Theme.UNFINISHED: "unfinished work",
    Theme.DRIFT: "drift",
    Theme.STRUCTURE: "structure",
    Theme.SCALE: "scale",
    Theme.OPERATIONS: "operations",
}
_MOST_POINTS = 6  # of one finding


@dataclass(frozen=True)
class Fault:
    finding: Finding
    theme: Theme
    points: tuple[Point, ...]
    """What was found, the first with why it matters."""

    @property
    def urgency(self) -> int:
        return -1 if self.finding.red_flag else list(Severity).index(self.finding.severity)

    @property
    def references(self) -> tuple[Reference, ...]:
        return tuple(each for point in self.points for each in point.references)

    @property
    def is_minor(self) -> bool:
        return self.finding.severity is Severity.LOW and not self.finding.red_flag

    def told(self, *, themed: bool = False) -> Iterator[Point]:
        """With the severity before each; and the theme, for a section that is in the order of themes."""
        label = "Red flag" if self.finding.red_flag else self.finding.severity.capitalize()
        label += f" ({THEME_NAMES[self.theme]})" if themed else ""
        return (Point(f"{label}: {point.text}", point.references) for point in self.points)

    def remedy(self, opening: str = "") -> Point:
        return Point(f"{opening}{self.finding.message} {self.finding.fix}", self.references[:3])


def faults_of(results: Results, findings: Sequence[Finding]) -> list[Fault]:
    """The gravest first."""
    faults = []
    for finding in findings:
        points, untold = _points(results, finding)
        points[0] = points[0].followed_by(finding.reason)
        if untold:
            points[-1] = points[-1].followed_by(f"The same is found in {counted(untold, 'more place')}.")
        faults.append(Fault(finding, known_checks()[finding.rule].theme, tuple(points)))
    return sorted(faults, key=lambda fault: fault.urgency)


def _linted(hits: Sequence[LintHit]) -> list[Point]:
    """Hits that say the same of one file share a point."""
    places = defaultdict(list)
    for hit in hits:
        places[as_sentence(f"In `{hit.location.path}`, the linter finds: {hit.message}")].append(hit.location)
    return [Point(text, tuple(map(cite_place, found))) for text, found in places.items()]


def _points(results: Results, finding: Finding) -> tuple[list[Point], int]:
    """At least one, and the number of places that they leave out."""
    if not (check := known_checks()[finding.rule]).reads and (review := results.review):
        said = sentences(check, review.facts)[:_MOST_POINTS]
        untold = review.facts.counts[finding.rule] - sum(len(seen) for _, seen in said)
        return [Point(text, _cited(seen)) for text, seen in said], untold
    if finding.rule in ("likely-bugs", "suspect-code"):
        lint = next(each.facts for each in results.linters if each.id in finding.evidence)
        is_sure = finding.rule == "likely-bugs"
        hits = [hit for hit in lint.examples if hit.likely_bug] if is_sure else suspects(lint)
        if points := _linted(hits)[:_MOST_POINTS]:
            told = sum(len(point.references) for point in points)
            return points, max(0, (lint.likely_bugs if is_sure else len(hits)) - told)
    places = tuple(map(cite_place, finding.locations))
    return [Point(finding.message, places or tuple(map(cite_run, finding.evidence)))], 0


def _cited(sightings: Sequence[Sighting]) -> tuple[Reference, ...]:
    return tuple(reference for each in sightings for reference in cite(each.location, each.commit, each.quote))
