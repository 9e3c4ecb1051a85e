"""Rules on whether the tests are real, and whether they pass."""

from collections.abc import Iterator

from vetrepo.records.assessment import Severity
from vetrepo.records.record import Location
from vetrepo.records.running import Status
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.phrases import agreeing, as_sentence, lack_of_tests, listed
from vetrepo.rules.results import Part, Results, status_of
from vetrepo.rules.rule import Hit, rule
from vetrepo.rules.suite import SuiteState, Tally, attempted
from vetrepo.text import counted, one_line

A_FEW_FAILURES = 0.02  # of the tests
MANY_HOLLOW = 0.3  # of the tests; every suite has some whose check is that nothing crashes
THIN_LINES_PER_TEST = 100
THIN_FROM_LINES = 300


@rule(
    Severity.CRITICAL,
    red_flag=True,
    reason="A suite that cannot fail shows green whatever the code does, so its results mean nothing.",
    fix="Find the hook or setting that hides failures, remove it, and ask why it was there.",
)
def tests_cannot_fail(results: Results) -> Iterator[Hit]:
    for part, cited, _ in _suites(results, SuiteState.CANNOT_FAIL):
        yield Hit("The suite cannot fail: we planted a failing test, and it was reported as passing.", cited, part=part)


@rule(
    Severity.HIGH,
    reason="Nothing will warn whoever changes the code that they broke it.",
    fix="Write tests for the paths that matter most, beginning with the riskiest functions.",
)
def no_real_tests(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.NO_REAL_TESTS):
        yield Hit(lack_of_tests(suite), cited, part=part)
    code = results.architecture
    if (
        code
        and not any(part.suite for part in results.parts)
        and not (code.facts.written_tests or code.facts.test_lines)
    ):
        yield Hit("Reading the code finds no tests.", code.id)


@rule(
    Severity.HIGH,
    reason="Tests that cannot start protect nothing, and suggest that nobody has run them lately.",
    fix="Fix the error that stops them, and run them on every change.",
)
def tests_broken(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.BROKEN):
        if part.build and status_of(part.build.facts.install) is Status.FAILS:
            continue  # that finding says it all
        why = suite.stage.summary.removeprefix("Its tests cannot start: ")
        files = [Location(path=path) for path in suite.files_not_loaded]
        yield Hit(f"Its tests cannot start: {as_sentence(why)}", cited, files, part=part)


@rule(
    Severity.MEDIUM,
    reason="Either the code or the test is wrong, and a suite that is always red hides new failures.",
    fix="Fix the commonest cause first.",
)
def tests_fail(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.RAN):
        tally = Tally.of(suite)
        if not tally.failing:
            continue
        few = tally.failing_share <= A_FEW_FAILURES
        severity = Severity.HIGH if tally.mostly_failing else Severity.LOW if few else Severity.MEDIUM
        files = [Location(path=path) for path in suite.files_not_loaded]
        yield Hit(_how_many_fail(suite, tally.failing), cited, files, severity, part)


@rule(
    Severity.LOW,
    reason="People learn to ignore a suite that fails at random.",
    fix="Remove their reliance on timing, order or chance.",
)
def flaky_tests(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.RAN):
        if suite.flaky:
            flaky = counted(len(suite.flaky), "test")
            yield Hit(f"{flaky} failed, then passed when run again: {listed(suite.flaky, 3)}.", cited, part=part)


@rule(
    Severity.MEDIUM,
    reason="A test with no check passes whatever the answer is, so the suite is smaller than it looks.",
    fix="Make each one check a result, or delete it.",
)
def hollow_tests(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.RAN, SuiteState.NOT_RUN):
        hollow = suite.written_tests - suite.asserting_tests
        if hollow >= 3 and hollow > MANY_HOLLOW * suite.written_tests:
            yield Hit(f"{hollow:,} of {suite.written_tests:,} written tests check nothing.", cited, part=part)


@rule(
    Severity.MEDIUM,
    reason="So few tests can reach only a small part of the code.",
    fix="Add tests around the riskiest functions before changing them.",
)
def thin_tests(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.RAN, SuiteState.NOT_RUN):
        tests, lines = max(suite.asserting_tests, round(Tally.of(suite).credited)), part.project.lines
        if tests and lines >= THIN_FROM_LINES and lines > THIN_LINES_PER_TEST * tests:
            yield Hit(
                f"It has only {counted(tests, 'real test')} for {lines:,} lines of product code.", cited, part=part
            )


@rule(
    Severity.MEDIUM,
    reason="A green run says nothing about the tests that it left out.",
    fix="Make the test command run them, mend what fails, and delete those that are dead.",
)
def tests_left_out(results: Results) -> Iterator[Hit]:
    for part, cited, suite in _suites(results, SuiteState.RAN, SuiteState.NOT_RUN):
        skipped, ran = suite.counts.skipped, attempted(suite.counts)
        if suite.known_failures > A_FEW_FAILURES * ran:
            yield Hit(known_to_fail(Tally.of(suite)), cited, part=part)
        elif skipped > ran:
            yield Hit(f"The suite skips {skipped:,} of its {counted(skipped + ran, 'test')}.", cited, part=part)
        elif suite.finished and not suite.files_not_loaded and 0 < suite.files_run < suite.files_found / 2:
            files = f"{suite.files_run:,} of {suite.files_found:,} test files"
            yield Hit(f"Its test command runs only {files}.", cited, severity=Severity.LOW, part=part)


def known_to_fail(tally: Tally) -> str:
    tests = f"{counted(tally.known, 'test')} {agreeing(tally.known, 'are')}"
    return f"{tests} known to fail: the suite expects that, or switches off what fails."


def _how_many_fail(suite: SuiteFacts, failing: int) -> str:
    tests = f"{failing:,} of {counted(attempted(suite.counts), 'test')}"
    own = [group for group in suite.failures if group.fault.is_the_projects and not group.blocked]
    if not (commonest := max(own, key=lambda group: group.count, default=None)):
        return f"{tests} {agreeing(failing, 'fail')}."
    cause = one_line(agreeing(commonest.count, commonest.cause), 120)
    if commonest.count == failing and cause.startswith("fail"):
        return as_sentence(f"{tests} {cause}")
    which = f"{commonest.count:,}" if commonest.count < failing else "it" if failing == 1 else "all"
    return as_sentence(f"{tests} {agreeing(failing, 'fail')}; {which} {cause}")


def _suites(results: Results, *standings: SuiteState) -> Iterator[tuple[Part, str, SuiteFacts]]:
    for part in results.parts:
        if part.suite and Tally.of(part.suite.facts).state in standings:
            yield part, part.suite.id, part.suite.facts
