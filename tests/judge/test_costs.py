"""A cost or a promised rise must be what the rubric gives once the fault is really gone."""

from datetime import date

import pytest

from tests import evidence as e
from vetrepo.records.running import Help

SECRET = e.red_flags(secrets=[e.secret()])
MEASURED = e.strength(checked=16)


def score(*changed):
    return e.judged(e.library(*changed)).score.value


def costs(evidence):
    return {finding.rule: finding.cost for finding in e.assessed(evidence).findings}


def steps(evidence):
    return [(step.rule, step.score) for step in e.assessed(evidence).improvements]


@pytest.mark.parametrize(
    ("rule", "faulty", "sound"),
    [
        ("no-real-tests", e.no_suite(), e.suite()),
        ("tests-fail", e.suite(e.LIBRARY, e.failures(30), passed=170), e.suite()),
        ("tests-broken", e.idle_suite(outcome="broken", stage=e.stage("fails", "project")), e.suite()),
        ("thin-tests", e.suite(passed=5), e.suite()),
        ("hollow-tests", e.suite(asserting_tests=50), e.suite()),
        ("tests-cannot-fail", e.suite(planted_test="passed"), e.suite()),
        ("low-coverage", e.strength(coverage=40), MEASURED),
        ("tests-miss-breakage", e.strength(checked=6), MEASURED),
        ("start-fails", e.build(start=e.stage("fails", "project")), e.build()),
        ("undocumented-setup", e.build(help=[Help(text="a flag", workaround=True)]), e.build()),
        ("needs-old-dependencies", e.build(worked_as_of=date(2019, 4, 2)), e.build()),
        ("duplicated-code", e.architecture(duplicated_percent=30), e.architecture()),
        ("likely-bugs", e.lint(findings=8, likely_bugs=6), e.lint()),
        ("install-fails", e.build(install=e.stage("fails", "project")), e.build()),
        ("yanked-dependencies", e.audit(standings=[e.standing(it, yanked="Broken") for it in "abc"]), e.audit()),
        ("readme-overstates", e.readme("ci", "tests"), e.readme()),
        ("vulnerable-dependencies", e.audit(vulnerabilities=[e.flaw(), e.flaw("ssl")]), e.audit()),
        ("committed-secret", SECRET, e.red_flags()),
    ],
)
def test_a_lone_fault_costs_the_difference_that_it_makes(rule, faulty, sound):
    assert costs(e.library(faulty)) == {rule: round(score(sound) - score(faulty), 1)}
    assert steps(e.library(faulty)) == [(rule, score(sound))]


def test_a_cap_does_not_make_other_findings_look_free():
    repeated = e.architecture(duplicated_percent=30)
    assert costs(e.library(SECRET, repeated))["duplicated-code"] == costs(e.library(repeated))["duplicated-code"] > 0


def test_a_finding_that_the_rubric_ignores_costs_nothing_and_is_no_step():
    evidence = e.library(e.history(bus_factor=1))
    assert (costs(evidence), steps(evidence)) == ({"one-maintainer": 0}, [])


def test_the_steps_lift_the_lowest_cap_first():
    evidence = e.library(SECRET, e.no_suite(), e.architecture(duplicated_percent=30))
    assert steps(evidence) == [
        ("committed-secret", score(e.no_suite(), e.architecture(duplicated_percent=30))),
        ("no-real-tests", score(e.architecture(duplicated_percent=30))),
        ("duplicated-code", score()),
    ]


def test_under_two_equal_caps_the_first_step_only_clears_the_way():
    assert [reached for _, reached in steps(e.library(SECRET, e.suite(planted_test="passed")))] == [4, score()]


def test_each_parts_finding_costs_by_its_share_and_one_step_mends_both():
    assessment = e.assessed(e.shop())
    frontend, backend = assessment.findings
    assert frontend.cost > backend.cost > 0
    assert [step.rule for step in assessment.improvements] == ["no-real-tests"]
