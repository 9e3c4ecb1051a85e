"""What a repair's days are counted in: the `per` of a check's job."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from vetrepo.records.assessment import Finding
from vetrepo.records.audit import Scope
from vetrepo.rules.code import RISKY
from vetrepo.rules.results import Part, Results
from vetrepo.rules.suite import Tally

COVERAGE_AIMED_AT = 60  # percent, where the check on low coverage falls silent
MOST_FUNCTIONS = 10  # nobody splits them all

Findings = Sequence[Finding]


class Unit(NamedTuple):
    many: str
    counted: Callable[[Results, Findings], float]
    size: int = 1
    """How many of them the days are for."""


def _product_lines(results: Results) -> int:
    return results.architecture.facts.product_lines if results.architecture else 0


def _lines_to_cover(results: Results, findings: Findings) -> float:
    """Where the coverage was not measured, it is taken as none. At least a tenth of each part needs tests."""
    shares = (
        (part.project.lines, (part.strength.facts.coverage_percent or 0) if part.strength else 0)
        for part in _parts(results, findings)
    )
    lines = sum(size * max(10, COVERAGE_AIMED_AT - covered) for size, covered in shares)
    return (lines or _product_lines(results) * COVERAGE_AIMED_AT) / 100


def _untested_functions(results: Results, findings: Findings) -> float:
    return sum(part.strength.facts.untested_risky_count for part in _parts(results, findings) if part.strength)


def _written_tests(results: Results, findings: Findings) -> float:
    return sum(part.suite.facts.written_tests for part in _parts(results, findings) if part.suite)


def _causes_of_failure(results: Results, findings: Findings) -> float:
    suites = [part.suite.facts for part in _parts(results, findings) if part.suite]
    failing = (suite for suite in suites if Tally.of(suite).failing)
    return sum(group.fault.is_the_projects and not group.blocked for suite in failing for group in suite.failures)


def _risky_functions(results: Results, _: Findings) -> float:
    by_risk = results.architecture.facts.functions_by_risk if results.architecture else {}
    return min(MOST_FUNCTIONS, sum(by_risk.get(level, 0) for level in RISKY))


def _duplicated_lines(results: Results, _: Findings) -> float:
    return _product_lines(results) * results.architecture.facts.duplicated_percent / 100 if results.architecture else 0


def _old_packages(results: Results, _: Findings) -> float:
    """Where the registry was not asked, every runtime dependency may need it."""
    count = 0
    for part in results.parts:
        if part.audit and (standings := part.audit.facts.standings) is not None:
            count += sum(bool(each.outdated or each.deprecated or each.yanked) for each in standings)
        elif part.dependencies:
            count += part.dependencies.facts.runtime
    return count


def _flawed_packages(results: Results, _: Findings) -> float:
    flaws = (flaw for part in results.parts if part.audit for flaw in part.audit.facts.vulnerabilities or ())
    return len({flaw.package.name for flaw in flaws if flaw.package.scope is Scope.RUNTIME})


def _parts(results: Results, findings: Findings) -> Iterator[Part]:
    return (part for part in results.parts if any(finding.part == part.name for finding in findings))


UNITS = {
    "finding": Unit("findings", lambda _, findings: len(findings)),
    "place": Unit(
        "places", lambda _, findings: len({place for it in findings for place in it.locations or [it.message]})
    ),
    "part": Unit("parts", lambda results, findings: len(list(_parts(results, findings)))),
    "line of code": Unit("lines of code", lambda results, _: _product_lines(results), 10_000),
    "line to cover": Unit("lines to cover", _lines_to_cover, 1000),
    "duplicated line": Unit("duplicated lines", _duplicated_lines, 1000),
    "test": Unit("tests", _written_tests, 100),
    "cause of failure": Unit("causes of failure", _causes_of_failure),
    "untested function": Unit("untested functions", _untested_functions),
    "risky function": Unit("risky functions", _risky_functions),
    "old package": Unit("old packages", _old_packages),
    "flawed package": Unit("flawed packages", _flawed_packages),
    "likely bug": Unit("likely bugs", lambda results, _: sum(lint.facts.likely_bugs for lint in results.linters)),
}
