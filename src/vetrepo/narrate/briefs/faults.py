"""Findings and lesser notes, cut into the points that a brief makes of them, and put in order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.checks import Check, Theme, all_checks
from vetrepo.checks.findings import sentences
from vetrepo.checks.sightings import sighted
from vetrepo.narrate.briefs.points import cite, cite_place, cite_run, followed_by, point
from vetrepo.narrate.facts import by_rule
from vetrepo.records.assessment import Finding, Severity
from vetrepo.records.brief import Point, Reference
from vetrepo.records.review import Sighting
from vetrepo.rules.phrases import as_sentence
from vetrepo.rules.results import Results
from vetrepo.text import counted

THEME_NAMES = {theme: theme.value for theme in Theme} | {Theme.HAZARDS: "security", Theme.UNFINISHED: "unfinished work"}
_WEIGHTS = ("Red flag", *(severity.capitalize() for severity in Severity), "Note")
_MOST_POINTS = 6  # of one finding


@dataclass(frozen=True)
class Fault:
    check: Check
    weight: str
    message: str
    points: tuple[Point, ...]
    """What was found, the first with why it matters."""

    @property
    def urgency(self) -> int:
        return _WEIGHTS.index(self.weight)

    @property
    def references(self) -> tuple[Reference, ...]:
        return tuple(each for it in self.points for each in it.references)

    @property
    def is_minor(self) -> bool:
        return self.weight in ("Low", "Note")

    def told(self, *, themed: bool = False) -> Iterator[Point]:
        """With the weight before each; and the theme, for a section that is in the order of themes."""
        label = f"{self.weight} ({THEME_NAMES[self.check.theme]})" if themed else self.weight
        return (point(f"{label}: {it.text}", it.references, self.weight, self.check.name) for it in self.points)

    def remedy(self, opening: str = "") -> Point:
        return point(f"{opening}{self.message} {self.check.fix}", self.references[:3])


def faults_of(results: Results, findings: Sequence[Finding]) -> list[Fault]:
    """The gravest first, in the order of the report's own points."""
    checks, faults = all_checks(), []
    for finding in (it for group in by_rule(findings, None) for it in group):
        check = checks.get(finding.rule) or _stand_in(finding)
        weight = "Red flag" if finding.red_flag else finding.severity.capitalize()
        places = [*map(cite_place, finding.locations)] or [*map(cite_run, finding.evidence)]
        points = _seen(results, check) or _linted(results, check, finding) or [point(finding.message, places)]
        faults.append(_fault(check, weight, finding.message, points))
    for check in (it for it in checks.values() if not it.is_finding):
        if points := _seen(results, check):
            faults.append(_fault(check, "Note", points[0].text, points))
    return faults


def _stand_in(finding: Finding) -> Check:
    """For what a person added, or another release found."""
    words = finding.model_dump(include={"severity", "message", "reason", "fix"})
    return Check(name=finding.rule, folder="", theme=Theme.BUGS, **words)


def _fault(check: Check, weight: str, message: str, points: Sequence[Point]) -> Fault:
    return Fault(check, weight, message, (followed_by(points[0], check.reason), *points[1:]))


def _seen(results: Results, check: Check) -> list[Point]:
    """What reading and a run saw."""
    seen = sighted(check, results)
    said = [(f"{text} We saw this happen.", its) for text, its in sentences(check, seen.reproduced)]
    said = [*said, *sentences(check, seen.read)][:_MOST_POINTS]
    points = [point(text, _cited(its) or map(cite_run, seen.evidence)) for text, its in said]
    if points and (untold := len(seen.all) + seen.unlisted - sum(len(its) for _, its in said)):
        points[-1] = followed_by(points[-1], f"The same is found in {counted(untold, 'more place')}.")
    return points


def _linted(results: Results, check: Check, finding: Finding) -> list[Point]:
    """The linter's own words on the places that a finding cites. Those that say the same of one file share a point."""
    hits = (hit for lint in results.linters if lint.id in finding.evidence for hit in lint.facts.examples)
    places = defaultdict(list)
    for hit in hits if check.theme is Theme.BUGS else ():
        if hit.location in finding.locations:
            places[as_sentence(f"In `{hit.location.path}`, the linter finds: {hit.message}")].append(hit.location)
    return [point(text, map(cite_place, found)) for text, found in places.items()][:_MOST_POINTS]


def _cited(sightings: Sequence[Sighting]) -> list[Reference]:
    return [reference for each in sightings for reference in cite(each.location, each.commit, each.quote)]
