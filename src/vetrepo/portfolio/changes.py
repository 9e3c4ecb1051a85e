"""What differs between two assessments. Pure."""

from collections.abc import Iterator
from dataclasses import dataclass

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Assessment, Finding
from vetrepo.records.code import RiskLevel
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import EvidenceStatus, facts_in
from vetrepo.records.suite import SuiteFacts
from vetrepo.records.tried import Outcome
from vetrepo.records.use import UseFacts
from vetrepo.rules.suite import SuiteState, Tally


@dataclass(frozen=True)
class Change:
    subject: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Changes:
    gone: tuple[Finding, ...]
    new: tuple[Finding, ...]
    altered: tuple[Change, ...]
    """Findings that both have, with other figures."""
    unchecked_after: tuple[Finding, ...]
    unchecked_before: tuple[Finding, ...]
    """Findings of one side, whose check did not get as far on the other."""
    functions: tuple[Change, ...]
    """The complexity of the riskiest. None where a function is not among them."""
    dependencies: tuple[Change, ...]


def changes_between(before: Assessment, after: Assessment) -> Changes:
    old, new = _only_in(before, after), _only_in(after, before)
    altered = []
    for finding in list(old):
        if twin := next((each for each in new if _is_twin(finding, each)), None):
            altered.append(Change(finding.rule, finding.message, twin.message))
            old.remove(finding)
            new.remove(twin)
    return Changes(
        gone=tuple(it for it in old if not _unchecked(it, before, after)),
        new=tuple(it for it in new if not _unchecked(it, after, before)),
        altered=tuple(altered),
        unchecked_after=tuple(it for it in old if _unchecked(it, before, after)),
        unchecked_before=tuple(it for it in new if _unchecked(it, after, before)),
        functions=tuple(_differences(_complexities(before), _complexities(after))),
        dependencies=tuple(_differences(_constraints(before), _constraints(after))),
    )


def _only_in(one: Assessment, other: Assessment) -> list[Finding]:
    return [it for it in one.findings if not any(_is_the_same(it, each) for each in other.findings)]


def _is_the_same(one: Finding, other: Finding) -> bool:
    """Code that only moved down its file is the same finding."""
    files = [[location.path for location in each.locations] for each in (one, other)]
    has_moved = files[0] == files[1] and one.locations != other.locations and one.severity is other.severity
    return one.rule == other.rule and (one.message == other.message or has_moved)


def _is_twin(one: Finding, other: Finding) -> bool:
    """A red flag is about one place: a secret that was removed does not cancel another that was added."""
    places = [{location.path for location in each.locations} for each in (one, other)]
    alike = (one.rule, one.red_flag, one.evidence[:1]) == (other.rule, other.red_flag, other.evidence[:1])
    return alike and not (one.red_flag and places[0] != places[1])


def _unchecked(finding: Finding, own: Assessment, other: Assessment) -> bool:
    """Whether the other did not get far enough for the fault to show."""
    tools = {name.partition(":")[0] for name in finding.evidence}
    statuses = ([item.status for item in other.evidence if item.tool == tool] for tool in tools)
    shown_by = _reached(own, finding)
    return any(set(each) <= {EvidenceStatus.NOT_MEASURED} for each in statuses) or not shown_by <= _reached(other)


def _reached(assessment: Assessment, finding: Finding | None = None) -> set[str]:
    """The suites that gave results, and the pages and operations that were decided: all, or those behind a finding."""
    suites = [item.id for item, it in facts_in(assessment.evidence, SuiteFacts) if Tally.of(it).state is SuiteState.RAN]
    uses = [it for _, it in facts_in(assessment.evidence, UseFacts)]
    outcomes = {each.about: each.outcome for it in uses for each in it.pages}
    outcomes |= {each.about: each.outcome for it in uses for each in it.operations}
    decided = {about for about, outcome in outcomes.items() if outcome in (Outcome.WORKS, Outcome.BROKEN)}
    if not finding:
        return {*suites, *decided}
    sighted = {each.about for it in uses for each in it.sightings if each.kind == finding.rule}
    return set(suites).intersection(finding.evidence) | (decided & sighted)


def _complexities(assessment: Assessment) -> dict[str, str]:
    functions = [each for _, code in facts_in(assessment.evidence, ArchitectureFacts) for each in code.riskiest]
    return {
        f"{each.name} in {each.file.removeprefix('src/')}": f"{each.complexity} paths, {each.risk_level} risk"
        for each in reversed(functions)
        if each.risk_level is not RiskLevel.LOW
    }


def _constraints(assessment: Assessment) -> dict[str, str]:
    return {
        each.name + ("" if facts.project.path == "." else f" ({facts.project.path})"): each.constraint or "any version"
        for _, facts in facts_in(assessment.evidence, DependencyFacts)
        for each in facts.declared
        if each.runtime
    }


def _differences(before: dict[str, str], after: dict[str, str]) -> Iterator[Change]:
    for subject in sorted(before | after, key=str.casefold):
        if before.get(subject) != after.get(subject):
            yield Change(subject, before.get(subject), after.get(subject))
