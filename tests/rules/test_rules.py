"""Every rule, on evidence that must make it fire and on the nearest evidence that must not."""

from datetime import date

import pytest

from tests import evidence as e
from vetrepo import rules
from vetrepo.records.audit import Copyleft, EndOfLife, Mention
from vetrepo.records.lint import LintHit
from vetrepo.records.record import Location
from vetrepo.records.red_flags import InstallScript, OpenRoute, ReviewerNote, WebApp
from vetrepo.records.running import Help, Project

BUG = LintHit(rule="F821", message="Undefined name `total`", location=Location(path="a.py", line=7), likely_bug=True)
# Those of the review are tested from real code, beside its checks.
NAMES = [rule.name for rule in rules.RULES if rule not in rules.review.RULES]
APPLICATION = e.dependencies(library=False, lock_file="uv.lock")


def failing(stage, fault):
    return e.build(**{stage: e.stage("fails", fault, "No module named x")})


def tangled(percent):
    by_risk = {"functions_by_risk": {"High": 3}, "percent_by_risk": {"High": percent}}
    return e.architecture(riskiest=(e.function(),), **by_risk)


def routes(*, accounts, alters=True):
    route = OpenRoute(method="DELETE", path="/users/:id", alters=alters, location=e.SOMEWHERE)
    return e.red_flags(web_apps=[WebApp(folder=".", has_accounts=accounts, changing_routes=4, open_routes=[route])])


def copyleft(*, conflict):
    return e.audit(copyleft=[Copyleft(name="qt", license="GPL-3.0", location=e.SOMEWHERE, conflict=conflict)])


def behind(number):
    return e.audit(standings=[e.standing(f"p{place}", days_behind=900 * (place < number)) for place in range(6)])


MENTION = Mention(name="lodash", location=e.SOMEWHERE)
SCRIPT = InstallScript(hook="postinstall", behaviour="runs code that it downloads", location=e.SOMEWHERE)
NOTE = ReviewerNote(demand="asks for a high score", place="an HTML comment", location=e.SOMEWHERE)
DJANGO = EndOfLife(product="Django", series="2.2", ended=date(2022, 4, 11), days_since=1100, location=e.SOMEWHERE)
DOUBTFUL = e.red_flags(secrets=[e.secret(doubt="It looks made up")])

# rule: (what makes it fire, words of its message, what comes close and must not)
CASES = {
    "install-fails": (
        [failing("install", "project")],
        "It does not install: No module",
        [failing("install", "unknown")],
    ),
    "build-fails": ([failing("build", "drift")], "It does not build", [failing("build", "environment")]),
    "start-fails": ([failing("start", "project")], "It does not start", [failing("start", "incomplete_copy")]),
    "needs-old-dependencies": ([e.build(worked_as_of=date(2019, 4, 2))], "those of 2019-04-02", [e.untried_build()]),
    "undocumented-setup": (
        [e.build(help=(Help(text="an older Node", workaround=True),))],
        "needs an older Node.",
        [e.build(help=(Help(text="a PostgreSQL server"),))],
    ),
    "tests-cannot-fail": ([e.suite(planted_test="passed")], "cannot fail", [e.suite(planted_test="not_run")]),
    "no-real-tests": ([e.no_suite()], "It has no tests.", [e.suite_left_out()]),
    "tests-broken": (
        [e.idle_suite(outcome="broken", stage=e.stage("fails", "project"))],
        "cannot start",
        [e.idle_suite(stage=e.stage("fails", "environment"))],
    ),
    "tests-fail": (
        [e.suite(e.LIBRARY, e.failures(1, "hang"))],
        "1 of 201 tests fails; it hangs.",
        [e.suite(e.LIBRARY, e.blocked(4), e.failures(3, fault="incomplete_copy"))],
    ),
    "flaky-tests": ([e.suite(flaky=("test_clock",))], "test_clock", [e.suite(e.LIBRARY, e.failures(1))]),
    "hollow-tests": ([e.suite(asserting_tests=50)], "150 of 200 written tests", [e.suite(asserting_tests=170)]),
    "thin-tests": ([e.suite(passed=5)], "only 5 real tests for 2,000 lines", [e.suite(passed=25)]),
    "tests-left-out": (
        [e.suite(skipped=300)],
        "skips 300 of its 500",
        [e.suite(skipped=30, files_found=9, files_run=7)],
    ),
    "risky-functions": ([tangled(30)], "checkout in shop/cart.py, with 23 paths", [e.architecture()]),
    "likely-bugs": ([e.lint(likely_bugs=1, examples=(BUG,))], "1 likely bug: Undefined name", [e.lint(findings=90)]),
    "suspect-code": (
        [e.lint(examples=(LintHit(rule="F841", message="`tax` is never used", location=BUG.location),))],
        "`tax` is never used",
        [e.lint(examples=(LintHit(rule="F401", message="`os` is unused", location=BUG.location),))],
    ),
    "untidy-code": ([e.lint(findings=103)], "103 findings, 52 per thousand", [e.lint(findings=3, lines=40)]),
    "duplicated-code": ([e.architecture(duplicated_percent=18.2)], "18%", [e.architecture(duplicated_percent=6)]),
    "import-cycle": (
        [e.architecture(import_cycles=(tuple("abcde"),))],
        "5 files",
        [e.architecture(import_cycles=(("a", "b"),))],
    ),
    "unreadable-manifest": (
        [e.dependencies(unreadable=("setup.cfg",))],
        "setup.cfg cannot",
        [e.dependencies(runtime=0)],
    ),
    "undeclared-dependencies": (
        [e.dependencies(undeclared=("flask", "yaml"))],
        "imports flask and yaml",
        [e.dependencies(runtime=0)],
    ),
    "unlocked-dependencies": ([e.dependencies(library=False, pinned=1)], "3 of 4", [e.dependencies(open=4)]),
    "committed-environment": (
        [e.architecture(committed_environments=("node_modules",))],
        "in node_modules",
        [e.architecture(files_by_role={"vendored": 40})],
    ),
    "dormant-application": ([APPLICATION, e.history(idle_days=1100)], "3 years ago", [e.history(idle_days=3000)]),
    "one-maintainer": (
        [e.history(bus_factor=1)],
        "one person",
        [e.history(bus_factor=1, authors=1, active_months=1, commits=9)],
    ),
    "bulk-upload": (
        [e.history(commits=1)],
        "2,000 lines of product code arrived in 1 commit",
        [e.history(commits=1), e.architecture(product_lines=300)],
    ),
    "authors-left": ([e.history(orphaned_percent=80)], "80%", [e.history(orphaned_percent=20)]),
    "tests-check-nothing": ([e.strength(checked=0)], "20 places", [e.strength(checked=8)]),
    "tests-miss-breakage": ([e.strength(checked=6)], "noticed 10", [e.strength()]),
    "low-coverage": ([e.strength(coverage=40)], "40%", [e.strength(coverage=70)]),
    "untested-risky-functions": (
        [e.strength(risky_functions=2, untested_risky_count=1, untested_risky=[e.function()])],
        "checkout",
        [e.strength(risky_functions=2)],
    ),
    "readme-overstates": ([e.readme("coverage")], "98% coverage", [e.readme("file")]),
    "readme-steps-fail": ([e.readme("install", text="npm start")], "npm start", [e.readme("coverage")]),
    "readme-names-missing-files": ([e.readme("file", text="a.py")], "a.py", [e.readme()]),
    "hostile-install-script": ([e.red_flags(install_scripts=[SCRIPT])], "postinstall", [e.red_flags()]),
    "committed-secret": ([e.red_flags(secrets=[e.secret()])], "a GitHub token", [DOUBTFUL]),
    "possible-secret": ([DOUBTFUL], "a GitHub token", [e.red_flags(secrets=[e.secret()])]),
    "note-to-automated-reviewers": ([e.red_flags(reviewer_notes=[NOTE])], "a high score", [e.red_flags()]),
    "unprotected-routes": ([routes(accounts=True)], "DELETE /users/:id", [routes(accounts=True, alters=False)]),
    "open-routes": ([routes(accounts=False)], "DELETE /users/:id", [routes(accounts=True)]),
    "license-conflict": ([copyleft(conflict=True)], "GPL-3.0", [copyleft(conflict=False)]),
    "copyleft-dependency": ([copyleft(conflict=False)], "GPL-3.0", [copyleft(conflict=True)]),
    "no-license": ([e.audit(license=None)], "no licence", [e.audit(license=None), APPLICATION]),
    "vulnerable-dependencies": (
        [e.audit(vulnerabilities=[e.flaw()])],
        "fixed in 1.1",
        [e.audit(vulnerabilities=[e.flaw(scope="development")])],
    ),
    "malicious-dependency": (
        [e.audit(vulnerabilities=[e.flaw(scope="development").model_copy(update={"id": "MAL-1"})])],
        "MAL-1",
        [e.audit(vulnerabilities=[e.flaw(rating="critical")])],
    ),
    "vulnerable-tooling": (
        [e.audit(vulnerabilities=[e.flaw(scope="development")])],
        "GHSA-aaaa",
        [e.audit(vulnerabilities=[e.flaw(rating="low", scope="development")])],
    ),
    "end-of-life": ([e.audit(end_of_life=[DJANGO])], "Django 2.2", [e.audit()]),
    "missing-dependencies": ([e.audit(undeclared=[MENTION])], "lodash", [e.audit(unused=[MENTION])]),
    "unused-dependencies": ([e.audit(unused=[MENTION])], "lodash", [e.audit(undeclared=[MENTION])]),
    "yanked-dependencies": ([e.audit(standings=[e.standing(yanked="Broken")])], "Broken", [behind(1)]),
    "deprecated-dependencies": ([e.audit(standings=[e.standing(deprecated="Use x")])], "Use x", [behind(1)]),
    "outdated-dependencies": ([behind(4)], "4 of 6", [behind(1)]),
}


def found(evidence, rule):
    return [finding for finding in rules.find(evidence) if finding.rule == rule]


@pytest.mark.parametrize("rule", NAMES)
def test_a_rule_fires_and_cites_its_evidence(rule):
    changed, words, _ = CASES[rule]
    [finding] = found(e.library(*changed), rule)
    assert words in finding.message
    assert set(finding.evidence) <= {item.id for item in changed}


@pytest.mark.parametrize("rule", NAMES)
def test_a_rule_stays_quiet_on_a_near_miss(rule):
    assert found(e.library(*CASES[rule][2]), rule) == []


@pytest.mark.parametrize("rule", NAMES)
def test_the_verifier_upholds_what_the_rubric_makes_of_a_finding(rule):
    assert e.assessed(e.library(*CASES[rule][0])).verification.corrections == ()


def test_a_failed_install_is_not_told_again_as_broken_tests():
    evidence = e.library(failing("install", "project"), e.idle_suite(outcome="broken"))
    assert [finding.rule for finding in rules.find(evidence)] == ["install-fails"]


def test_old_dependencies_are_not_told_again_as_a_workaround():
    dated = Help(text="the dependency versions of 2019-04-02", workaround=True)
    evidence = e.library(e.build(worked_as_of=date(2019, 4, 2), help=(dated,)))
    assert [finding.rule for finding in rules.find(evidence)] == ["needs-old-dependencies"]


def test_a_healthy_library_has_no_findings():
    assert rules.find(e.library(e.strength(), e.audit(), e.readme(), e.red_flags())) == ()


def test_what_was_not_measured_is_never_a_finding():
    assert rules.find([e.unmeasured(item.id) for item in e.library()]) == ()


def test_red_flags_come_first_and_then_the_most_severe():
    evidence = e.library(e.lint(findings=103), failing("install", "project"), e.suite(planted_test="passed"))
    findings = rules.find(evidence)
    assert [finding.rule for finding in findings] == ["tests-cannot-fail", "install-fails", "untidy-code"]
    assert [finding.red_flag for finding in findings] == [True, False, False]


@pytest.mark.parametrize(("failed", "severity"), [(1, "low"), (30, "medium"), (300, "high")])
def test_failures_are_as_severe_as_they_are_many(failed, severity):
    [finding] = found(e.library(e.suite(e.LIBRARY, e.failures(failed))), "tests-fail")
    assert finding.severity == severity


@pytest.mark.parametrize(("percent", "severity"), [(8, "low"), (30, "medium"), (60, "high")])
def test_risky_functions_are_as_severe_as_their_share(percent, severity):
    [finding] = found(e.library(tangled(percent)), "risky-functions")
    assert (finding.severity, finding.locations) == (severity, (Location(path="shop/cart.py", line=40),))


def test_each_part_is_named_and_a_minor_one_raises_no_alarm():
    site = Project(path="site", ecosystem="node", lines=40)
    findings = found(e.shop(e.no_suite(site)), "no-real-tests")
    assert [(finding.message, finding.severity) for finding in findings] == [
        ("frontend: It has no tests.", "high"),
        ("backend: It has no tests.", "high"),
        ("site: It has no tests.", "low"),
    ]


def test_a_failing_scaffold_test_is_no_real_tests_and_not_a_failing_suite():
    scaffold = e.suite(e.LIBRARY, e.failures(1), passed=0, scaffold_tests=1, stage=e.stage("no_real_tests"))
    [finding] = rules.find(e.library(scaffold))
    assert finding.message == "It has no real tests, only what the project generator wrote."


def test_reading_finds_the_lack_of_tests_in_a_language_that_cannot_be_run():
    java = [e.unmeasured("run_tests"), e.architecture(written_tests=0, asserting_tests=0, test_lines=0)]
    assert [finding.rule for finding in rules.find(java)] == ["no-real-tests"]
    assert rules.find([e.unmeasured("run_tests"), e.architecture()]) == ()
