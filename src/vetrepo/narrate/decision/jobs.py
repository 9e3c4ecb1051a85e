"""The jobs that findings call for, and the rule of thumb for each. docs/output.md lists them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vetrepo.records.assessment import Finding
from vetrepo.records.audit import Scope
from vetrepo.records.decision import Phase
from vetrepo.rules.code import RISKY
from vetrepo.rules.results import Part, Results
from vetrepo.rules.review import THEMES, Theme
from vetrepo.rules.suite import Tally

COVERAGE_AIMED_AT = 60  # percent, where the rule on low coverage falls silent
MOST_FUNCTIONS = 10  # nobody splits them all

Findings = Sequence[Finding]


@dataclass(frozen=True)
class Unit:
    one: str
    many: str
    count: Callable[[Results, Findings], float]
    size: int = 1
    """How many of them the days are for."""


@dataclass(frozen=True)
class Job:
    title: str
    rules: str
    """Their names, with spaces between."""
    low: float
    high: float
    unit: Unit | None = None
    """Without one, the days are for the whole job."""
    earliest: Phase = Phase.BEFORE
    """Long work is priced into a deal, and does not hold it up."""
    latest: Phase = Phase.LATER


def _parts(results: Results, findings: Findings) -> Iterator[Part]:
    cited = {name for finding in findings for name in finding.evidence}
    for part in results.parts:
        if any(each and each.id in cited for each in (part.build, part.suite, part.strength, part.dependencies)):
            yield part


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


def _open_routes(results: Results, _: Findings) -> float:
    return sum(len(app.open_routes) for app in results.red_flags.facts.web_apps) if results.red_flags else 0


def _likely_bugs(results: Results, _: Findings) -> float:
    return sum(lint.facts.likely_bugs for lint in results.linters)


def rules_on(*themes: Theme) -> str:
    return " ".join(pattern.name for theme in themes for pattern in THEMES[theme])


_FINDING = Unit("finding", "findings", lambda _, findings: len(findings))
_PLACE = Unit("place", "places", lambda _, findings: sum(len(each.locations) or 1 for each in findings))
_PART = Unit("part", "parts", lambda results, findings: len(list(_parts(results, findings))))
_CODE = Unit("line of code", "lines of code", lambda results, _: _product_lines(results), 10_000)
_UNTESTED = Unit("line to cover", "lines to cover", _lines_to_cover, 1000)
_REPEATED = Unit("duplicated line", "duplicated lines", _duplicated_lines, 1000)
_TEST = Unit("test", "tests", _written_tests, 100)
_CAUSE = Unit("cause of failure", "causes of failure", _causes_of_failure)
_BARE_FUNCTION = Unit("function", "functions", _untested_functions)
_RISKY_FUNCTION = Unit("function", "functions", _risky_functions)
_OLD_PACKAGE = Unit("package", "packages", _old_packages)
_FLAWED_PACKAGE = Unit("package", "packages", _flawed_packages)
_ROUTE = Unit("route", "routes", _open_routes)
_BUG = Unit("likely bug", "likely bugs", _likely_bugs)
_SOON = Phase.SOON

_OLD = "needs-old-dependencies dormant-application outdated-dependencies deprecated-dependencies yanked-dependencies"
_UNLISTED = "unreadable-manifest undeclared-dependencies missing-dependencies unlocked-dependencies"
_README = "readme-overstates readme-steps-fail readme-names-missing-files"

JOBS = (
    Job("Remove the install script", "hostile-install-script", 0.5, 2),
    Job("Remove the malware, and replace the secrets that it could reach", "malicious-dependency", 1, 5),
    Job("Replace the exposed secrets", "committed-secret possible-secret", 0.25, 0.5, _PLACE, latest=_SOON),
    Job("Close the open routes", "unprotected-routes open-routes", 0.1, 0.3, _ROUTE),
    Job("Settle the licence conflict", "license-conflict", 1, 10),
    Job("Remove the notes to automated reviewers", "note-to-automated-reviewers", 0.25, 0.5),
    Job("Make it install", "install-fails", 0.5, 3, _PART),
    Job("Make it build and start", "build-fails start-fails", 0.5, 3, _PART),
    Job("Get the test suite working", "tests-cannot-fail tests-broken", 0.5, 3, _PART),
    Job("Fix the failing tests", "tests-fail", 0.25, 1, _CAUSE),
    Job("Write tests", "no-real-tests thin-tests low-coverage", 1.5, 4, _UNTESTED, _SOON),
    Job("Make the tests check results", "tests-check-nothing tests-miss-breakage hollow-tests", 1, 3, _TEST, _SOON),
    Job("Test the risky functions", "untested-risky-functions", 0.25, 0.5, _BARE_FUNCTION, _SOON),
    Job("Bring back the unreliable and skipped tests", "flaky-tests tests-left-out", 0.5, 2, _PART),
    Job("Fix the known vulnerabilities", "vulnerable-dependencies", 0.1, 0.5, _FLAWED_PACKAGE),
    Job("List and lock the dependencies", _UNLISTED, 0.25, 1),
    Job("Upgrade the dependencies", _OLD, 0.05, 0.25, _OLD_PACKAGE, _SOON),
    Job("Move to supported versions", "end-of-life", 0.5, 3, _PLACE, _SOON),
    Job("Clear out the dependencies", "unused-dependencies vulnerable-tooling committed-environment", 0.25, 1),
    Job("Settle the licences", "copyleft-dependency no-license", 0.25, 1, latest=Phase.BEFORE),
    Job("Write down the set-up", "undocumented-setup", 0.25, 0.5, _PART),
    Job("Correct the README", _README, 0.25, 1),
    Job("Fix the likely bugs", "likely-bugs", 0.05, 0.25, _BUG),
    Job("Close the security holes", rules_on(Theme.HAZARDS), 0.1, 0.5, _PLACE),
    Job("Fix the bugs that reading found", rules_on(Theme.BUGS), 0.1, 0.5, _PLACE),
    Job(
        "Finish or remove the unfinished work",
        rules_on(Theme.UNFINISHED, Theme.DRIFT, Theme.STRUCTURE),
        0.5,
        3,
        _FINDING,
    ),
    Job("Prepare it for more users", rules_on(Theme.SCALE, Theme.OPERATIONS), 0.5, 3, _FINDING, _SOON),
    Job("Split the riskiest functions", "risky-functions", 0.5, 1.5, _RISKY_FUNCTION, _SOON),
    Job("Merge the duplicated code", "duplicated-code", 1, 3, _REPEATED, Phase.LATER),
    Job("Untangle the files that import each other", "import-cycle", 1, 3),
    Job("Tidy the code", "untidy-code suspect-code", 0.5, 2, _CODE),
    Job("Have a second person learn the code", "one-maintainer authors-left", 3, 10, _CODE, latest=_SOON),
)
# The review of the code makes many slight findings. They would bury the others, so they share one job.
SMALL_THINGS = Job("Clear up the smaller findings", rules_on(*Theme), 0.1, 0.5, _FINDING)
NO_JOB = frozenset({"bulk-upload"})  # only a question can settle it
