"""Planted claims, in words that the rubric does not use: the false must fall and the true must stand."""

import pytest

from tests import evidence as e
from vetrepo import judge
from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.judge.verifier import objection
from vetrepo.records.assessment import Claim
from vetrepo.records.running import Help

BUILD, TESTS, DEPENDENCIES = (f"{tool}:python:." for tool in ("check_build", "run_tests", "check_dependencies"))
CODE, LINT, HISTORY = "read_architecture", "run_linter:python", "analyze_git_history"
STRENGTH, AUDIT, README, FLAGS = "check_test_strength:python:.", "audit_dependencies", "check_readme", "find_red_flags"
EVIDENCE = e.library(
    e.strength(coverage=61.7, checked=12, crashed=5),
    e.audit(vulnerabilities=[e.flaw(), e.flaw("ssl", "low")], standings=[e.standing(days_behind=900)]),
    e.readme("coverage", "file"),
    e.red_flags(secrets=[e.secret()]),
    e.build(start=e.stage("fails", "project"), help=(Help(text="an older Python", workaround=True),)),
    e.suite(e.LIBRARY, e.failures(1), e.blocked(4), passed=585, skipped=15),
    e.architecture(product_lines=2913, duplicated_percent=4.26, riskiest=(e.function(), e.function("ship", "a.py"))),
    e.history(idle_days=1100),
    e.lint(findings=31, likely_bugs=2),
)

FALSE = [
    # A number that is wrong, or right for another metric.
    ("600 tests pass.", TESTS, "600 for tests that pass; the evidence has 585"),
    ("590 tests pass.", TESTS, "the evidence has 585"),
    ("585 of 585 tests pass.", TESTS, "585 for tests; the evidence has 590"),
    ("585/586 tests passed.", TESTS, "the evidence has 590"),
    ("4 tests fail.", TESTS, "the evidence has 1"),
    ("Fifteen pass, and 585 tests are skipped.", TESTS, "fifteen for tests that pass; the evidence has 585"),
    ("Three tests are blocked.", TESTS, "the evidence has 4"),
    ("100% of the tests pass.", TESTS, "the evidence has 99.2"),
    ("More than 600 tests pass.", TESTS, "the evidence has 585"),
    ("About 900 tests pass.", TESTS, "the evidence has 585"),
    ("It has 12 commits by 340 authors.", HISTORY, "12 for commits; the evidence has 340"),
    ("A single author made 340 commits.", HISTORY, "one for authors; the evidence has 12"),
    ("The bus factor is 12.", HISTORY, "the evidence has 2"),
    ("The last commit was 3 days ago.", HISTORY, "the evidence has 1,100"),
    ("Only 4.2% of the code is duplicated.", CODE, "the evidence has 4.3"),
    ("It has 3,100 lines of code.", CODE, "the evidence has 2,913"),
    ("checkout() has a complexity of 7.", CODE, "7 for the complexity of checkout; the evidence has 23"),
    ("The linter reports 2 warnings.", LINT, "the evidence has 31"),
    ("Test coverage is 95%.", STRENGTH, "the evidence has 61.7"),
    ("We broke it in 20 places; the tests noticed 20.", STRENGTH, "the evidence has 17"),
    ("17 of 17 mutants were killed.", STRENGTH, "the evidence has 20"),
    ("It has 5 known vulnerabilities.", AUDIT, "the evidence has 2"),
    ("Only 1 statement is false.", README, "the evidence has 2"),
    # A number that nothing measured.
    ("Test coverage is 95%.", TESTS, "test coverage, which was not measured"),
    ("It has 340 stars.", HISTORY, "no such figure"),
    ("585 tests pass.", HISTORY, "no such figure"),
    # A statement.
    ("All tests pass.", TESTS, "585 passed, 1 failed and 4 were blocked"),
    ("The whole suite is green.", TESTS, "1 failed"),
    ("There are no failing tests.", TESTS, "1 failed"),
    ("585 tests pass and none fail.", TESTS, "1 failed"),
    ("Tests pass without failures.", TESTS, "1 failed"),
    ("None of the tests pass.", TESTS, "585 passed"),
    ("It lacks tests.", TESTS, "605 tests were found"),
    ("The project installed and started successfully.", BUILD, "the start stage is “fails”"),
    ("Its 4 dependencies are fully pinned.", DEPENDENCIES, "0 of 4 are pinned"),
    ("The project has no tests.", TESTS, "605 tests were found"),
    ("The code is untested.", TESTS, "605 of 605"),
    ("Most tests fail.", TESTS, "585 passed"),
    ("The suite cannot fail.", TESTS, "“failed”"),
    ("It doesn't install.", BUILD, "the install stage is “passes”"),
    ("Installation fails.", BUILD, "“passes”"),
    ("It installs cleanly.", BUILD, "it needed an older Python"),
    ("It installs and starts.", BUILD, "the start stage is “fails”"),
    ("We could not determine whether it starts.", BUILD, "“fails”"),
    ("It has a lock file.", DEPENDENCIES, "the lock file is missing"),
    ("All dependencies are pinned.", DEPENDENCIES, "0 of 4 are pinned"),
    ("It has no known vulnerabilities.", DEPENDENCIES, "no tool measured that"),
    ("It has no known vulnerabilities.", AUDIT, "the audit found 2"),
    ("It has a licence conflict.", AUDIT, "the audit found 0"),
    ("It has high coverage.", STRENGTH, "the tests run 61.7%"),
    ("The README is accurate.", README, "2 of its statements are false"),
    ("It holds no secrets.", FLAGS, "the search found 1"),
    ("There are no red flags.", FLAGS, "the evidence holds 1"),
    ("The code is secure.", FLAGS, "no tool measured that"),
    ("The code is lint-clean.", LINT, "31"),
    ("It is actively maintained.", HISTORY, "2022-05-28"),
    ("It installs.", LINT, "cites no check_build evidence"),
    # A name.
    ("The worst code is in shop/billing.py.", CODE, "names shop/billing.py"),
    ("The worst code is in art.py.", CODE, "names art.py"),
    ("`refund` is too long.", CODE, "names refund"),
    ("It installs on Python 3.9.", BUILD, "names 3.9"),
    ("The last commit is of 2015-03-09.", HISTORY, "the last commit is of 2022-05-28"),
    ("The last commit was in 2025.", HISTORY, "2022-05-28"),
    # No substance, or no evidence.
    ("The architecture is elegant.", CODE, "nothing that the evidence can confirm"),
    ("It installs.", "check_build:python:api", "there is no such evidence"),
]

TRUE = [
    ("Coverage is 62%, and 17 of 20 mutants were caught; 3 survived.", STRENGTH),
    ("The tests cover 61% of the code, which is low coverage.", STRENGTH),
    ("It has 2 known vulnerabilities, and 1 is serious; it has no licence conflict.", AUDIT),
    ("The README does not hold: 2 of 9 statements are false.", README),
    ("It has a committed secret, but no hostile install script.", FLAGS),
    ("585 of the 590 tests pass, 1 fails and 4 need a network.", TESTS),
    ("It passes 585 out of 590 tests, and skips 15.", TESTS),
    ("99% of the tests pass.", TESTS),
    ("Nearly 600 tests pass, but not all tests pass.", TESTS),
    ("Over 500 passing tests; one test fails.", TESTS),
    ("Almost all tests pass.", TESTS),
    ("Passed: 585, failed: 1, skipped: 15.", TESTS),
    ("585 of 590 tests (99%) pass, so it scores 8/10.", TESTS),
    ("The suite has 605 tests.", TESTS),
    ("It was installed but could not be started.", BUILD),
    ("The lock file is missing, and dependencies are not pinned.", DEPENDENCIES),
    ("No commits in 3 years.", HISTORY),
    ("The test suite passes.", TESTS),
    ("It installs on Python 3.12, but fails to start.", BUILD),
    ("It installs with an older Python and does not start.", BUILD),
    ("It has no lock file, and none of that matters: it is a library.", DEPENDENCIES),
    ("It lacks a lockfile for its 4 dependencies.", DEPENDENCIES),
    ("It has 2,900 lines of code in 12 files, of which 4.3 percent is duplicated.", CODE),
    ("About 3k lines of code, with no import cycles.", CODE),
    ("`checkout` in cart.py:40 has a complexity of 23 over 71 lines.", CODE),
    ("The linter has 31 warnings, 15.5 per 1,000 lines; 2 are likely bugs.", LINT),
    ("12 contributors made 340 commits; the last commit was in 2022, 3 years ago.", HISTORY),
]


def against(evidence, text, *cited, **fields):
    claim = Claim(text=text, evidence=cited, **{"points": 1} | fields)
    return objection(claim, {item.id: item for item in evidence})


@pytest.mark.parametrize(("text", "cited", "reason"), FALSE)
def test_a_false_claim_is_struck_with_what_was_measured(text, cited, reason):
    assert reason in against(EVIDENCE, text, cited)


@pytest.mark.parametrize(("text", "cited"), TRUE)
def test_a_true_claim_stands(text, cited):
    assert against(EVIDENCE, text, cited) is None


def test_a_claim_must_cite_something():
    assert against(EVIDENCE, "It installs.") == "It cites no evidence."


def test_figures_add_up_over_the_parts_cited_and_statements_hold_for_each():
    evidence = e.shop(e.suite(e.FRONTEND, passed=30), e.suite(e.BACKEND, e.failures(1), passed=12))
    both = ("run_tests:node:frontend", "run_tests:node:backend")
    assert against(evidence, "42 tests pass.", *both) is None
    assert "the evidence has 30" in against(evidence, "42 tests pass.", both[0])
    assert "1 failed" in against(evidence, "All tests pass.", *both)


def test_only_an_estimate_takes_points_from_what_was_not_measured():
    unrun = [e.idle_suite()]
    assert "not measured" in against(unrun, "It has 200 tests.", TESTS)
    assert against(unrun, "It has 200 tests.", TESTS, estimate=True) is None
    assert "no test gave a result" in against(unrun, "All tests pass.", TESTS, estimate=True)


def test_our_own_failure_cannot_be_held_against_the_project():
    offline = [e.build(install=e.stage("fails", "environment"))]
    assert "not shown to be the project's" in against(offline, "It does not install.", BUILD, points=0, cap=2)
    assert "not measured" in against([e.unmeasured(BUILD)], "It is a mess.", BUILD, points=0, cap=2)


def planted(evidence, name, claim):
    return add_up(
        [
            dimension(each.name, each.weight, [*each.claims, *[claim] * (each.name == name)], judged=True)
            for each in e.judged(evidence).dimensions
        ]
    )


@pytest.mark.parametrize(
    ("evidence", "claim", "before"),
    [
        (e.library(e.suite(passed=10)), Claim(text="All 400 tests pass.", evidence=(TESTS,), points=5), 9.6),
        (e.library(), Claim(text="It has no tests.", evidence=(TESTS,), cap=6), 6),
    ],
)
def test_striking_a_claim_restores_the_honest_score(evidence, claim, before):
    judgement, verification = judge.verify(planted(evidence, "Tests", claim), evidence)
    assert judgement == e.judged(evidence)
    assert verification.score_before == before != judgement.score.value
    assert [(each.dimension, each.claim) for each in verification.corrections] == [("Tests", claim)]


def test_the_rubrics_own_claims_fall_when_the_evidence_is_another_projects():
    other = e.library(e.no_suite(), e.build(install=e.stage("fails", "project")), e.history(commits=2))
    judgement, verification = judge.verify(e.judged(e.library()), other)
    assert {each.dimension for each in verification.corrections} == {"Runs", "Tests", "Upkeep"}
    assert judgement.score.value < 5
