from datetime import date

import pytest

from tests import evidence as e
from vetrepo.records.running import Help, Project

FAILS = e.stage("fails", "project")
EXPIRED = e.failures(1, "use an expired certificate", "drift")
SITE = Project(path="site", ecosystem="node", lines=40)


def verdict(evidence):
    return e.assessed(evidence).verdict


@pytest.mark.parametrize(
    ("changed", "sentence"),
    [
        (
            [e.suite(e.LIBRARY, EXPIRED, e.blocked(4), passed=585, skipped=15)],
            "Installs. 585 of 590 tests pass; 4 need a network, and 1 uses an expired certificate.",
        ),
        ([], "Installs. All 200 tests pass."),
        ([e.suite(passed=1)], "Installs. 1 test passes."),
        ([e.suite(skipped=3)], "Installs. 200 tests pass, and 3 are skipped."),
        (
            [e.suite(e.LIBRARY, e.failures(2), e.failures(1, "fail with: x"))],
            "Installs. 200 of 203 tests pass; 3 fail.",
        ),
        (
            [e.suite(e.LIBRARY, e.failures(2), e.failures(1, "hang"))],
            "Installs. 200 of 203 tests pass; 1 hangs, and 2 fail for other reasons.",
        ),
        ([e.suite(finished=False)], "Installs. 200 tests pass before a limit cuts the run short."),
        ([e.suite(asserting_tests=5)], "Installs. All 200 tests pass. Most of its tests check nothing."),
        (
            [e.suite(asserting_tests=0)],
            "Installs and starts. It has no real tests: those that were written check nothing.",
        ),
        ([e.suite_left_out()], "Installs and starts. Its tests are not in what we were given."),
        ([e.no_suite()], "Installs and starts. It has no tests."),
        ([e.idle_suite(outcome="broken", stage=FAILS)], "Installs and starts. Its tests cannot start."),
        (
            [e.suite(planted_test="passed")],
            "Installs. Its tests prove nothing: a test that we planted to fail was reported as passing.",
        ),
        (
            [e.suite(e.LIBRARY, e.blocked(9), passed=0)],
            "Installs and starts. Its tests gave no result; 9 need a network.",
        ),
        ([e.build(install=FAILS, start=e.UNTRIED), e.idle_suite()], "Does not install. Its tests gave no result."),
        (
            [e.build(install=e.stage("fails", "environment"), start=e.UNTRIED), e.idle_suite()],
            "Could not be installed here. Its tests gave no result.",
        ),
        ([e.build(start=FAILS)], "Installs, but does not start. All 200 tests pass."),
        (
            [e.build(worked_as_of=date(2019, 4, 2))],
            "Installs, but needs the dependencies of April 2019. All 200 tests pass.",
        ),
        ([e.build(help=(Help(text="a flag", workaround=True),))], "Installs with a workaround. All 200 tests pass."),
        (
            [e.untried_build(), e.idle_suite()],
            "Not run. Reading finds 2,000 lines of product code and 200 tests that check something.",
        ),
        (
            [e.build(SITE, install=FAILS, start=e.UNTRIED), e.no_suite(SITE)],
            "The top-level Python part installs; the site part does not install. All 200 tests pass.",
        ),
        (
            [e.architecture(product_lines=8000)],
            "The top-level Python part installs. All 200 tests pass. We cannot vouch for the other 75% of the code.",
        ),
    ],
)
def test_the_sentence_to_forward(changed, sentence):
    assert verdict(e.library(*changed)).sentence == sentence


@pytest.mark.parametrize(
    ("changed", "sentence"),
    [
        ([], "Both parts install, build and start. It has no tests."),
        (
            [e.suite(e.FRONTEND, passed=30), e.suite(e.BACKEND, e.failures(1), passed=12)],
            "Both parts install. 42 of 43 tests pass; 1 fails.",
        ),
        (
            [e.suite(e.FRONTEND), e.build(e.BACKEND, install=FAILS, start=e.UNTRIED)],
            "The frontend part installs; the backend part does not install. All 200 tests pass. "
            "The backend part has no real tests.",
        ),
    ],
)
def test_the_sentence_for_several_parts(changed, sentence):
    assert verdict(e.shop(*changed)).sentence == sentence


def test_the_gravest_facts_come_first_and_parts_share_one():
    facts = verdict(e.shop(e.history(idle_days=1100), e.lint("node", findings=103))).top_facts
    assert facts[:2] == ("It has no tests.", "This application's last commit was 3 years ago.")
    assert len(facts) == 3


def test_a_sound_project_is_told_by_its_strengths_and_its_weakest_point():
    facts = verdict(e.library(e.lint(likely_bugs=1))).top_facts
    assert [fact.split()[1] for fact in facts] == ["suite", "last", "linter"]


def test_a_suite_that_was_not_run_is_not_praised():
    assert not any("suite" in fact for fact in verdict(e.library(e.untried_build(), e.idle_suite())).top_facts)


def test_each_reason_for_not_checking_is_given_once():
    unrun = [each for part in (e.FRONTEND, e.BACKEND) for each in (e.untried_build(part), e.idle_suite(part))]
    gaps = verdict(e.shop(*unrun, e.unmeasured("check_dependencies:node:backend"))).not_checked
    assert gaps[:2] == (
        "Install, build, start and tests: Running was turned off.",
        "Dependencies of backend: It ran out of time.",
    )


@pytest.mark.parametrize(
    ("changed", "opening", "ending"),
    [
        ([], "Strong", "good upkeep."),
        ([e.no_suite()], "Workable", "One fact caps the score: “It has no tests.”"),
        ([e.suite(planted_test="passed")], "Fragile", "A red flag caps the score."),
        ([e.untried_build(), e.idle_suite()], "Provisional", "go by the range."),
        ([e.unmeasured(item.id) for item in e.library()], "Unknown", "middle of the scale."),
    ],
)
def test_the_meaning_names_the_band_and_whatever_caps_it(changed, opening, ending):
    meaning = verdict(e.library(*changed)).meaning
    assert meaning.startswith(opening) and meaning.endswith(ending)


def test_a_suite_with_no_teeth_is_called_that_and_not_praised():
    told = verdict(e.library(e.strength(checked=0)))
    assert told.sentence == "Installs. All 200 tests pass. Their checks notice little when we break the code."
    assert not any("broad" in fact for fact in told.top_facts)


def test_test_strength_is_a_gap_only_where_tests_ran():
    quick = e.unmeasured("check_test_strength:python:.", "A quick assessment leaves this out.")
    no_audit = "This is no security audit."
    assert verdict(e.library(quick)).not_checked == ("Test strength: A quick assessment leaves this out.", no_audit)
    assert verdict(e.library(quick, e.no_suite())).not_checked == (no_audit,)


@pytest.mark.parametrize(("reader", "first"), [("buyer", "README"), ("hiring", "tests run only")])
def test_each_reader_meets_their_own_concern_first(reader, first):
    evidence = e.library(e.readme("coverage"), e.strength(coverage=50))
    assert first in e.assessed(evidence, reader=reader).verdict.top_facts[0]


def test_a_buyer_hears_of_a_signing_key_in_the_code_before_an_overstated_readme():
    key = e.sighting("hardcoded-secret", "`SECRET_KEY`", detail="is hard-coded in the source")
    told = e.assessed(e.library(e.readme("coverage"), e.review(key)), reader="buyer").verdict.top_facts
    assert "SECRET_KEY" in told[0]
    assert "README" in told[1]


def test_an_application_that_we_used_is_not_said_to_be_unseen_to_start():
    failing = e.build(start=e.stage("could_not_determine", "unknown"))
    assert verdict(e.library(failing, e.use())).sentence.startswith("Installs and starts, but its first page failed")


@pytest.mark.parametrize(("broken", "is_dead"), [(1, False), (3, True)])
def test_one_failure_after_a_start_that_we_could_not_judge_is_not_called_dead(broken, is_dead):
    failing = e.build(start=e.stage("could_not_determine", "unknown"))
    said = verdict(e.library(failing, e.use(works=0, broken=broken, pages=0))).sentence
    assert said.startswith("The application does not work.") is is_dead
