"""The evidence as it would be with one finding put right, and all else the same. A rule with no entry costs nothing."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from vetrepo.judge.rubric.strength import FULL_COVERAGE
from vetrepo.judge.rubric.suite import LINES_PER_TEST, SMALLEST_PRODUCT
from vetrepo.records.assessment import Finding
from vetrepo.records.code import RiskLevel
from vetrepo.records.readme import BOASTS, Topic, Truth
from vetrepo.records.running import Counts, Stage, Status
from vetrepo.records.suite import TestOutcome
from vetrepo.rules import audit, code, dependencies, history, readme, running, strength, testing
from vetrepo.rules.results import Cited, Part, R, Results, status_of
from vetrepo.rules.rule import Rule
from vetrepo.rules.suite import Tally

_PASSES = Stage(status=Status.PASSES, summary="")


def mended(results: Results, finding: Finding) -> Results:
    if mend_part := _OF_A_PART.get(finding.rule):
        parts = tuple(mend_part(part) if _is_about(finding, part) else part for part in results.parts)
        results = replace(results, parts=parts)
    mend_whole = _OF_THE_WHOLE.get(finding.rule)
    return mend_whole(results, finding) if mend_whole else results


def _is_about(finding: Finding, part: Part) -> bool:
    cited = {each.id for each in (part.build, part.suite, part.strength, part.dependencies, part.audit) if each}
    return not cited.isdisjoint(finding.evidence) and finding.message.startswith(part.says(""))


def _with(cited: Cited[R] | None, **changes: object) -> Cited[R] | None:
    return cited and Cited(cited.id, cited.facts.model_copy(update=changes))


def _enough_tests(lines: int) -> int:
    return ceil(max(lines, SMALLEST_PRODUCT) / LINES_PER_TEST)


def _running(part: Part) -> Part:
    assert part.build
    stages = {name: getattr(part.build.facts, name) for name in ("install", "build", "start")}
    if part.suite and part.suite.facts.outcome is TestOutcome.BROKEN and status_of(stages["install"]) is Status.FAILS:
        part = _tests_passing(part)
    return replace(part, build=_with(part.build, **{k: _PASSES for k, v in stages.items() if v.status is Status.FAILS}))


def _unaided(part: Part, *, dating: bool) -> Part:
    """Without the dependencies of its day, or else without its other workarounds."""
    assert part.build
    day = part.build.facts.worked_as_of
    kept = [each for each in part.build.facts.help if not each.workaround or (str(day) in each.text) is not dating]
    return replace(part, build=_with(part.build, help=tuple(kept), worked_as_of=None if dating else day))


def _tests_passing(part: Part) -> Part:
    assert part.suite
    suite = part.suite.facts
    if suite.outcome is TestOutcome.BROKEN:
        counts, others = Counts(passed=suite.written_tests), []
    else:
        tally, others = Tally.of(suite), [group for group in suite.failures if not group.fault.is_the_projects]
        now = {"passed": suite.counts.passed + tally.failing, "failed": tally.unexplained, "errors": 0}
        counts = suite.counts.model_copy(update=now)
    facts = _with(part.suite, outcome=TestOutcome.PASSED, stage=_PASSES, counts=counts, failures=tuple(others))
    return replace(part, suite=facts)


def _known_failures_passing(part: Part) -> Part:
    assert part.suite
    counts, known = part.suite.facts.counts, part.suite.facts.known_failures
    counts = counts.model_copy(update={"passed": counts.passed + known, "skipped": counts.skipped - known})
    return replace(part, suite=_with(part.suite, counts=counts, known_failures=0))


def _broad_suite(part: Part) -> Part:
    assert part.suite
    tests = max(_enough_tests(part.project.lines), part.suite.facts.asserting_tests)
    ran = {"outcome": TestOutcome.PASSED, "stage": _PASSES, "counts": Counts(passed=tests), "failures": ()}
    real = {"written_tests": tests, "asserting_tests": tests, "scaffold_tests": 0, "planted_test": "failed"}
    real |= {"known_failures": 0}
    return replace(part, suite=_with(part.suite, **ran, **real), strength=None)


def _more_tests(part: Part, tests: int) -> Part:
    """Where their strength was measured, their number earns nothing."""
    assert part.suite
    suite = part.suite.facts
    hollow, added = suite.written_tests - suite.asserting_tests, max(0, tests - suite.asserting_tests)
    counts = suite.counts
    if counts.passed:
        counts = counts.model_copy(update={"passed": counts.passed + max(0, added - hollow)})
    real = suite.asserting_tests + added
    written = max(real, suite.written_tests)
    return replace(part, suite=_with(part.suite, written_tests=written, asserting_tests=real, counts=counts))


def _sharp(part: Part) -> Part:
    if not part.strength:
        return part
    facts = part.strength.facts
    caught = facts.tried - facts.crashed - facts.hung
    return replace(part, strength=_with(part.strength, noticed=facts.tried, noticed_by_a_check=caught))


def _cleared(*fields: str) -> Callable[[Part], Part]:
    return lambda part: replace(part, audit=_with(part.audit, **dict.fromkeys(fields, ())))


def _current(**changes: None) -> Callable[[Part], Part]:
    def mend(part: Part) -> Part:
        standings = part.audit.facts.standings or () if part.audit else ()
        return replace(part, audit=_with(part.audit, standings=[it.model_copy(update=changes) for it in standings]))

    return mend


def _declared(**changes: object) -> Callable[[Part], Part]:
    return lambda part: replace(part, dependencies=_with(part.dependencies, **changes))


def _written(**changes: object) -> Callable[[Results, Finding], Results]:
    return lambda results, _: replace(results, architecture=_with(results.architecture, **changes))


def _untangled(results: Results, finding: Finding) -> Results:
    assert results.architecture
    percents = results.architecture.facts.percent_by_risk
    moderate = sum(percents.get(level, 0) for level in (*code.RISKY, RiskLevel.MODERATE))
    return _written(percent_by_risk={RiskLevel.MODERATE: moderate})(results, finding)


def _tested_by_reading(results: Results, finding: Finding) -> Results:
    if not results.architecture or results.architecture.id not in finding.evidence:
        return results
    tests = _enough_tests(results.architecture.facts.product_lines)
    return _written(written_tests=tests, asserting_tests=tests)(results, finding)


def _linted(*, bugs: bool) -> Callable[[Results, Finding], Results]:
    def mend(results: Results, finding: Finding) -> Results:
        linters = []
        for lint in results.linters:
            left = {"findings": lint.facts.likely_bugs}
            if bugs:
                left = {"findings": lint.facts.findings - lint.facts.likely_bugs, "likely_bugs": 0}
            linters.append(Cited(lint.id, lint.facts.model_copy(update=left)) if lint.id in finding.evidence else lint)
        return replace(results, linters=tuple(linters))

    return mend


def _corrected(*topics: Topic) -> Callable[[Results, Finding], Results]:
    def mend(results: Results, _: Finding) -> Results:
        assert results.readme
        facts = results.readme.facts
        false = sum(each.truth is Truth.FALSE and each.topic in topics for each in facts.statements)
        boasts = facts.false_boasts - (false if topics == BOASTS else 0)
        return replace(results, readme=_with(results.readme, false=facts.false - false, false_boasts=boasts))

    return mend


def _revived(results: Results, _: Finding) -> Results:
    return replace(results, history=_with(results.history, days_since_last_commit=0, days_since_code_commit=0))


_PART_MENDS: dict[Rule, Callable[[Part], Part]] = {
    running.install_fails: _running,
    running.build_fails: _running,
    running.start_fails: _running,
    running.needs_old_dependencies: lambda part: _unaided(part, dating=True),
    running.undocumented_setup: lambda part: _unaided(part, dating=False),
    testing.tests_cannot_fail: lambda part: replace(
        part, suite=_with(part.suite, planted_test="failed", stage=_PASSES)
    ),
    testing.no_real_tests: _broad_suite,
    testing.tests_broken: _tests_passing,
    testing.tests_fail: _tests_passing,
    testing.tests_left_out: _known_failures_passing,
    testing.hollow_tests: lambda part: _more_tests(part, part.suite.facts.written_tests if part.suite else 0),
    testing.thin_tests: lambda part: _more_tests(part, _enough_tests(part.project.lines)),
    strength.tests_check_nothing: _sharp,
    strength.tests_miss_breakage: _sharp,
    strength.low_coverage: lambda part: replace(part, strength=_with(part.strength, coverage_percent=FULL_COVERAGE)),
    dependencies.unreadable_manifest: _declared(unreadable=()),
    dependencies.undeclared_dependencies: _declared(undeclared=()),
    dependencies.unlocked_dependencies: _declared(lock_file="a lock file"),
    audit.vulnerable_dependencies: _cleared("vulnerabilities"),
    audit.end_of_life: _cleared("end_of_life"),
    audit.missing_dependencies: _cleared("undeclared"),
    audit.unused_dependencies: _cleared("unused"),
    audit.outdated_dependencies: _current(days_behind=None),
    audit.deprecated_dependencies: _current(deprecated=None),
    audit.yanked_dependencies: _current(yanked=None),
}
_WHOLE_MENDS: dict[Rule, Callable[[Results, Finding], Results]] = {
    testing.no_real_tests: _tested_by_reading,
    code.risky_functions: _untangled,
    code.duplicated_code: _written(duplicated_percent=0),
    code.likely_bugs: _linted(bugs=True),
    code.untidy_code: _linted(bugs=False),
    dependencies.committed_environment: _written(committed_environments=()),
    readme.readme_overstates: _corrected(*BOASTS),
    readme.readme_steps_fail: _corrected(Topic.INSTALL, Topic.COMMAND),
    readme.readme_names_missing_files: _corrected(Topic.FILE),
    history.dormant_application: _revived,
}
_OF_A_PART = {rule.name: mend for rule, mend in _PART_MENDS.items()}
_OF_THE_WHOLE = {rule.name: mend for rule, mend in _WHOLE_MENDS.items()}
