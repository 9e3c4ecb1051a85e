"""Each check on evidence with its own examples, and how findings are ordered, named and kept from repeating."""

from datetime import date

import pytest

from tests import evidence as e
from tests.checks.examples import ON_EVIDENCE, each_example
from vetrepo import checks
from vetrepo.records import audit, lint, red_flags, running
from vetrepo.records.record import Location
from vetrepo.records.running import Help, HelpKind, Project

BUILDERS = {name: value for module in (audit, lint, red_flags, running, e) for name, value in vars(module).items()}


def changed_in(example):
    return eval(f"[{example.evidence}]", BUILDERS)


def failing(stage, fault):
    return e.build(**{stage: e.stage("fails", fault, "No module named x")})


def tangled(percent):
    return e.architecture(riskiest=(e.function(),), functions_by_risk={"High": 3}, percent_by_risk={"High": percent})


def found(evidence, rule):
    return [finding for finding in checks.find(evidence) if finding.rule == rule]


@each_example("fires", of=ON_EVIDENCE)
def test_fires_and_cites_its_evidence_and_the_verifier_upholds_the_score(check, example):
    assessment = e.assessed(e.library(*changed_in(example)))
    [finding] = [each for each in assessment.findings if each.rule == check.name]
    assert example.says in finding.message
    assert set(finding.evidence) <= {item.id for item in changed_in(example)}
    assert assessment.verification.corrections == ()


@each_example("silent", of=ON_EVIDENCE)
def test_stays_silent(check, example):
    assert found(e.library(*changed_in(example)), check.name) == []


def test_each_has_a_rule_and_examples_of_both_kinds():
    has_a_rule = [it for it in ON_EVIDENCE if it.when or it.lists or hasattr(it.logic, "find")]
    assert [it for it in has_a_rule if it.fires and it.silent and it.fires_when] == ON_EVIDENCE


def test_a_failed_install_is_not_told_again_as_broken_tests():
    evidence = e.library(failing("install", "project"), e.idle_suite(outcome="broken"))
    assert [finding.rule for finding in checks.find(evidence)] == ["install-fails"]


def test_old_dependencies_are_not_told_again_as_a_workaround():
    dated = Help(text="the dependency versions of 2019-04-02", workaround=True, kind=HelpKind.DATED)
    evidence = e.library(e.build(worked_as_of=date(2019, 4, 2), help=(dated,)))
    assert [finding.rule for finding in checks.find(evidence)] == ["needs-old-dependencies"]


def test_a_healthy_library_has_no_findings():
    assert checks.find(e.library(e.strength(), e.audit(), e.readme(), e.red_flags())) == ()


def test_what_was_not_measured_is_never_a_finding():
    assert checks.find([e.unmeasured(item.id) for item in e.library()]) == ()


def test_red_flags_come_first_and_then_the_most_severe():
    evidence = e.library(e.history(bus_factor=1), failing("install", "project"), e.suite(planted_test="passed"))
    findings = checks.find(evidence)
    assert [finding.rule for finding in findings] == ["tests-cannot-fail", "install-fails", "one-maintainer"]
    assert [finding.red_flag for finding in findings] == [True, False, False]


@pytest.mark.parametrize(("failed", "severity"), [(1, "low"), (30, "medium"), (300, "high")])
def test_failures_are_as_severe_as_they_are_many(failed, severity):
    [finding] = found(e.library(e.suite(e.LIBRARY, e.failures(failed))), "tests-fail")
    assert finding.severity == severity


@pytest.mark.parametrize(("percent", "severity"), [(30, "low"), (60, "medium")])
def test_risky_functions_are_as_severe_as_their_share(percent, severity):
    [finding] = found(e.library(tangled(percent)), "risky-functions")
    assert (finding.severity, finding.locations) == (severity, (Location(path="shop/cart.py", line=40),))


def test_each_part_is_named_and_a_minor_one_raises_no_alarm():
    site = Project(path="site", ecosystem="node", lines=40)
    findings = checks.find(e.shop(e.build(site, build=e.stage("fails", "project"))))
    assert [(finding.part, finding.message, finding.severity) for finding in findings] == [
        ("frontend", "frontend: It has no tests.", "high"),
        ("backend", "backend: It has no tests.", "high"),
        ("site", "site: It does not build: Fails.", "low"),
    ]


def test_a_failing_scaffold_test_is_no_real_tests_and_not_a_failing_suite():
    scaffold = e.suite(e.LIBRARY, e.failures(1), passed=0, scaffold_tests=1, stage=e.stage("no_real_tests"))
    [finding] = checks.find(e.library(scaffold))
    assert finding.message == "It has no real tests, only what the project generator wrote."


def test_reading_finds_the_lack_of_tests_in_a_language_that_cannot_be_run():
    java = [e.unmeasured("run_tests"), e.architecture(written_tests=0, asserting_tests=0, test_lines=0)]
    assert [finding.rule for finding in checks.find(java)] == ["no-real-tests"]
    assert checks.find([e.unmeasured("run_tests"), e.architecture()]) == ()


def test_long_functions_are_told_after_everything_else():
    evidence = e.library(tangled(60), e.history(bus_factor=1, orphaned_percent=80), e.suite(flaky=("test_clock",)))
    assessment = e.assessed(evidence)
    assert "risky-functions" in [finding.rule for finding in assessment.findings]
    assert ["hard to change" in risk.fact for risk in assessment.summary.risks] == [False] * 3
