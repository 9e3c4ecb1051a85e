"""Tests: do real tests pass, and are there enough of them for the size of the code?"""

from collections.abc import Iterator
from math import sqrt

from vetrepo.judge.rubric.points import FULL_MARKS, NEGLIGIBLE_SHARE, Claimant, cap_for, ramp
from vetrepo.records.assessment import Claim
from vetrepo.records.evidence import SuiteFacts
from vetrepo.rules.code import MUCH_RISKY_PERCENT, risky_percent
from vetrepo.rules.dossier import Dossier, Part
from vetrepo.rules.phrases import agreeing, lack_of_tests, tests_passing
from vetrepo.rules.suite import Standing, Tally
from vetrepo.text import counted

PASSING, A_SUITE = 3.0, 10  # points, and the real tests that earn them all
BREADTH, LINES_PER_TEST = 5.0, 10  # points, and the lines of product code to a test that earn them all
SMALLEST_PRODUCT = 100  # lines: one test of a three-line program is not a broad suite
FAILURE_COST = 2.0  # 1% of tests failing takes 2% of what the suite earned
UNRUN = 0.7  # of what the tests would earn by passing
TEST_LINES_PER_TEST = 15  # in languages whose tests cannot be counted
UNSEEN = 0.5  # of the points, for tests that exist somewhere but not in the copy
TEETH = 1.0  # held back, and only in the range: counting tests does not show that they notice broken code
UNPROVEN = 0.25  # of breadth, either way, for the same reason

NO_TESTS_CAP = 6.0
FAILING_CAP = 4.0
# A 5 or 6 with no tests presumes decent structure. The cap sinks as untested code grows both tangled and long.
TANGLED_CAP, DECENT_PERCENT, TANGLED_PERCENT = 4.0, 10, MUCH_RISKY_PERCENT
READABLE_LINES, UNREADABLE_LINES = 500, 2000


def claims(dossier: Dossier) -> Iterator[Claim]:
    suites = [(part, part.suite, Tally.of(part.suite.facts)) for part in dossier.parts if part.suite]
    rest = 1 - sum(part.share for part, _, _ in suites)
    unrun = _tests_elsewhere(dossier, rest) if rest > NEGLIGIBLE_SHARE else None
    untested = sum(part.share for part, _, tally in suites if tally.standing is Standing.NO_REAL_TESTS)
    untested += rest if unrun == 0 else 0
    untested_cap = cap_for(untested, NO_TESTS_CAP)
    failing = sum(part.share for part, _, tally in suites if tally.standing is Standing.BROKEN or tally.mostly_failing)
    failing_cap = cap_for(failing, FAILING_CAP)

    for part, suite, tally in suites:
        claimant = Claimant.about(part, suite.id)
        match tally.standing:
            case Standing.CANNOT_FAIL:
                yield claimant.claim("Its tests earn nothing, since the suite cannot fail.")
            case Standing.NO_REAL_TESTS:
                yield claimant.claim(lack_of_tests(suite.facts), cap=untested_cap)
            case Standing.BROKEN:
                yield claimant.claim("Its tests cannot start.", cap=failing_cap)
            case Standing.NOT_GIVEN:
                text = "We could not determine whether it has tests; the copy holds none."
                yield claimant.estimate(text, UNSEEN * (PASSING + BREADTH), out_of=FULL_MARKS)
            case Standing.NOT_RUN:
                yield _not_run(claimant, part, suite.facts)
            case Standing.RAN:
                yield from _ran(claimant, part, suite.facts, tally, failing_cap if tally.mostly_failing else None)

    if unrun is not None and (code := dossier.architecture):
        lead = (
            "Some of the code has no test run of its own. In all, reading"
            if suites
            else "Nothing could be run. Reading"
        )
        found = _real_tests(code.facts.asserting_tests, code.facts.test_lines, code.facts.written_tests)
        text = f"{lead} finds {found}, for {counted(code.facts.product_lines, 'line')} of product code."
        likely = UNRUN * _worth(unrun, rest * code.facts.product_lines)
        cap = None if unrun else untested_cap
        yield Claimant((code.id,), rest).estimate(text, likely, out_of=FULL_MARKS if unrun else 0, cap=cap)
    yield from _untested_and_tangled(dossier, untested)


def _untested_and_tangled(dossier: Dossier, untested: float) -> Iterator[Claim]:
    if not (code := dossier.architecture) or untested <= 0.5:
        return
    percent = risky_percent(code.facts)
    tangled = ramp(percent, nothing_at=DECENT_PERCENT, all_at=TANGLED_PERCENT)
    if tangled := tangled * ramp(code.facts.product_lines, nothing_at=READABLE_LINES, all_at=UNREADABLE_LINES):
        text = f"With little or nothing to catch a mistake, {percent:.0f}% of the code in functions is hard to change."
        yield Claimant((code.id,)).claim(
            text, cap=cap_for(untested, NO_TESTS_CAP - (NO_TESTS_CAP - TANGLED_CAP) * tangled)
        )


def _ran(claimant: Claimant, part: Part, suite: SuiteFacts, tally: Tally, cap: float | None) -> Iterator[Claim]:
    lines = part.project.lines
    earned, breadth = _worth(tally.credited, lines), _breadth(tally.credited, lines)
    kept = max(0.0, 1 - FAILURE_COST * tally.failing_share)
    yield claimant.claim(f"{tests_passing(suite.counts)}.", earned - breadth)
    if breadth:
        real = (
            _real_tests(suite.asserting_tests) if suite.written_tests else counted(suite.counts.passed, "passing test")
        )
        yield claimant.claim(
            f"It has {real}, for {counted(lines, 'line')} of product code.",
            breadth,
            could_lose=UNPROVEN * breadth * kept,
            could_gain=(TEETH * breadth / BREADTH + UNPROVEN * (BREADTH - breadth)) * kept,
        )
    if tally.failing:
        verbs = f"{agreeing(tally.failing, 'fail')} and {agreeing(tally.failing, 'count')}"
        text = f"{counted(tally.failing, 'test')} {verbs} against it."
        yield claimant.claim(text, -earned * (1 - kept), cap=cap)
    yield from _undecided(claimant, suite, tally, lines, kept)


def _undecided(claimant: Claimant, suite: SuiteFacts, tally: Tally, lines: int, kept: float) -> Iterator[Claim]:
    """Tests that we stopped, or whose failure we cannot place, move the range and not the score."""
    standing = _worth(tally.credited, lines) * kept
    undecided, decided = tally.blocked + tally.unexplained, tally.passing + tally.failing
    if not suite.finished or undecided > decided:
        # Too little of the suite was seen to judge its breadth by: fall back on reading.
        at_best = max(standing, _worth(suite.asserting_tests, lines) * kept)
        likely = max(0.0, UNRUN * at_best - standing)
        text = f"Much of the suite gave no result, so we go by reading: it has {_real_tests(suite.asserting_tests)}."
        lose, gain = likely + standing / 2, at_best - standing - likely
        yield claimant.claim(text, likely, could_lose=lose, could_gain=gain, estimate=True)
    elif undecided:
        parts = []
        if tally.blocked:
            parts.append(
                f"{counted(tally.blocked, 'test')} {agreeing(tally.blocked, 'are')} blocked by our environment"
            )
        if tally.unexplained:
            fail = agreeing(tally.unexplained, "fail")
            parts.append(f"{counted(tally.unexplained, 'test')} {fail} for a reason that may not be the project's")
        yield claimant.claim(
            f"{', and '.join(parts)}. That neither earns nor costs.",
            could_lose=standing * min(1, FAILURE_COST * undecided / (undecided + decided)),
            could_gain=_worth(tally.credited + undecided, lines) * kept - standing,
        )


def _not_run(claimant: Claimant, part: Part, suite: SuiteFacts) -> Claim:
    lines = part.project.lines
    found = _real_tests(suite.asserting_tests, suite.test_lines, suite.written_tests)
    text = f"The tests gave no result. Reading finds {found}, for {counted(lines, 'line')} of product code."
    at_best = _worth(suite.asserting_tests if suite.written_tests else suite.test_lines / TEST_LINES_PER_TEST, lines)
    all_skipped = suite.counts.skipped > 0 and not (suite.counts.blocked or suite.counts.failed or suite.counts.errors)
    likely = 0 if all_skipped and suite.finished else UNRUN * at_best
    return claimant.estimate(text, likely, out_of=min(FULL_MARKS, at_best + TEETH) if at_best else FULL_MARKS)


def _tests_elsewhere(dossier: Dossier, rest: float) -> float | None:
    """By reading, the real tests of the `rest` of the code: the share that has no test run of its own."""
    if not dossier.architecture:
        return None
    code = dossier.architecture.facts
    suites = [part.suite.facts for part in dossier.parts if part.suite]
    if code.written_tests > sum(suite.written_tests for suite in suites):
        own: float = max(0, code.asserting_tests - sum(suite.asserting_tests for suite in suites))
    else:
        own = max(0, code.test_lines - sum(suite.test_lines for suite in suites)) / TEST_LINES_PER_TEST
    # It may also be reached by the other tests, as a C extension is by a Python suite.
    return max(own, rest * code.asserting_tests)


def _real_tests(asserting: int, test_lines: int = 0, written: int = 0) -> str:
    if test_lines and not written:
        return f"{counted(test_lines, 'line')} of test code"
    return f"{counted(asserting, 'written test')} that {agreeing(asserting, 'check')} something"


def _worth(tests: float, lines: float) -> float:
    """What so many real, passing tests earn."""
    return PASSING * sqrt(ramp(tests, nothing_at=0, all_at=A_SUITE)) + _breadth(tests, lines)


def _breadth(tests: float, lines: float) -> float:
    return BREADTH * ramp(tests, nothing_at=0, all_at=max(lines, SMALLEST_PRODUCT) / LINES_PER_TEST)
