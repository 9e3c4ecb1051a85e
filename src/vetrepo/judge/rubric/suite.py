"""What one sub-project's tests earn, before any cap."""

from collections.abc import Iterator
from math import sqrt

from vetrepo.judge.rubric import strength
from vetrepo.judge.rubric.points import FULL_MARKS, Claimant, Said, ramp, says
from vetrepo.records.assessment import Claim, Value
from vetrepo.records.running import is_slow
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.rules.results import Part, Results
from vetrepo.rules.suite import LINES_PER_TEST, SMALLEST_PRODUCT, SuiteState, Tally, attempted

# Where their strength was not measured, tests are counted. That earns 8 of the 9 points at most.
PASSING, A_SUITE = 3.0, 10  # points, and the real tests that earn them all
BREADTH = 5.0  # points
UNIT_SIZED = 1000  # lines: in a larger product, each test runs through more of them
COUNTED_DOUBT = 0.4  # of those points, either way
UNRUN = 0.7  # of what the tests would earn by passing
TEST_LINES_PER_TEST = 15  # in languages whose tests cannot be counted
RUNS_TO_MEASURE = 10  # of the suite, at the very most, before its strength shows

FAILURE_COST = 2.0  # 1% of tests failing takes 2% of what the suite earned


def claims(part: Part, results: Results) -> list[Claim]:
    """As if this part were all of the code."""
    if not part.suite:
        return []
    claimant, suite, tally = Claimant((part.suite.id,)), part.suite.facts, Tally.of(part.suite.facts)
    match tally.state:
        case SuiteState.CANNOT_FAIL:
            return [claimant.claim(says("suite_cannot_fail", suite_can_fail=False))]
        case SuiteState.NO_REAL_TESTS:
            return [claimant.claim(_no_real_tests(suite))]
        case SuiteState.BROKEN:
            return [claimant.claim(says("tests_cannot_start", tests_start=False))]
        case SuiteState.NOT_GIVEN:
            return [claimant.estimate(says("tests_not_given", has_tests=None), 0, out_of=FULL_MARKS)]
        case SuiteState.NOT_RUN:
            earned = [_not_run(claimant, suite, part.project.lines)]
        case SuiteState.RAN:
            earned = list(_passing(claimant, part, suite, tally))
            earned += _undecided(claimant, part, suite, _total(earned))
    return [*earned, *_not_passing(claimant, tally, _total(earned))]


def points_of(part: Part, results: Results) -> float:
    return _total(claims(part, results))


def worth(tests: float, lines: float) -> float:
    """What so many real, passing tests earn by their count."""
    to_reach = min(lines, sqrt(lines * UNIT_SIZED))
    breadth = ramp(tests, nothing_at=0, all_at=max(to_reach, SMALLEST_PRODUCT) / LINES_PER_TEST)
    return PASSING * sqrt(ramp(tests, nothing_at=0, all_at=A_SUITE)) + BREADTH * breadth


def found_by_reading(asserting: int, test_lines: int = 0, written: int = 0) -> dict[str, Value]:
    return {"test_lines": test_lines} if test_lines and not written else {"asserting_tests": asserting}


def _counts(suite: SuiteFacts) -> dict[str, Value]:
    counts = suite.counts
    return {"tests_passing": counts.passed, "tests_tried": attempted(counts), "skipped_tests": counts.skipped}


def _no_real_tests(suite: SuiteFacts) -> Said:
    any_tests = suite.outcome is not TestOutcome.NONE or suite.written_tests > 0 or attempted(suite.counts) > 0
    written = {name: getattr(suite, name) for name in ("written_tests", "asserting_tests", "scaffold_tests")}
    return says("no_real_tests", has_real_tests=False, has_tests=any_tests, **written, **_counts(suite))


def _total(made: list[Claim]) -> float:
    return sum(claim.points for claim in made)


def _passing(claimant: Claimant, part: Part, suite: SuiteFacts, tally: Tally) -> Iterator[Claim]:
    """Their number counts only in place of what was not measured."""
    measured = part.strength
    covered = measured if measured and measured.facts.coverage_percent is not None else None
    broken = measured if measured and strength.is_measured(measured.facts) else None
    if covered and broken:
        earned = FULL_MARKS * strength.reach(covered.facts)
        yield claimant.claim(says("tests_pass", **_counts(suite)))
        yield Claimant((covered.id,)).claim(says("coverage", coverage=covered.facts.coverage_percent), earned)
    else:
        earned = worth(tally.credited, part.project.lines)
        real = found_by_reading(suite.asserting_tests) if suite.written_tests else {}
        yield claimant.claim(says("tests_counted", **_counts(suite), product_lines=part.project.lines, **real), earned)
        if covered:
            missed = earned * (1 - strength.reach(covered.facts))
            yield Claimant((covered.id,)).claim(says("coverage", coverage=covered.facts.coverage_percent), -missed)
            earned -= missed
    if broken:
        yield strength.cost(Claimant((broken.id,)), broken.facts, earned)
    elif measured and measured.facts.out_of_time and _dawdles(suite, measured.facts):
        yield claimant.claim(says("suite_too_slow"), -earned, could_gain=FULL_MARKS, estimate=True)
    else:
        yield claimant.claim(
            says("strength_unmeasured"),
            could_lose=COUNTED_DOUBT * earned,
            could_gain=min(FULL_MARKS - earned, COUNTED_DOUBT * FULL_MARKS),
            estimate=True,
        )


def _dawdles(suite: SuiteFacts, measuring: StrengthFacts) -> bool:
    return is_slow(max(suite.seconds, measuring.seconds / RUNS_TO_MEASURE), suite.project)


def _undecided(claimant: Claimant, part: Part, suite: SuiteFacts, earned: float) -> Iterator[Claim]:
    """Tests that we are proved to have stopped move the range and not the score."""
    tally, lines = Tally.of(suite), part.project.lines
    undecided, decided = tally.excused, tally.passing + tally.failing + tally.known + tally.unproven
    if (not suite.finished and not is_slow(suite.seconds, suite.project)) or undecided > decided:
        # Too little of the suite was seen to judge it by: fall back on reading.
        at_best = worth(suite.asserting_tests, lines)
        if part.strength and strength.is_measured(part.strength.facts):
            at_best *= strength.teeth(part.strength.facts)
        likely = max(0.0, UNRUN * at_best - earned)
        said = says("suite_mostly_undecided", asserting_tests=suite.asserting_tests)
        lose, gain = likely + earned / 2, at_best - earned - likely
        yield claimant.claim(said, likely, could_lose=lose, could_gain=gain, estimate=True)
    elif undecided > 0:
        share = undecided / (undecided + decided)
        yield claimant.claim(
            says("tests_excused", tests_undecided=tally.blocked + tally.unexplained),
            could_lose=earned * min(1, FAILURE_COST * share),
            could_gain=min(FULL_MARKS - earned, earned * share / (1 - share)),
        )


def _not_passing(claimant: Claimant, tally: Tally, earned: float) -> Iterator[Claim]:
    shares = (tally.failing_share, tally.share_with(tally.known), tally.unpassed_share)
    own, known, every = (earned * min(1, FAILURE_COST * share) for share in shares)
    if tally.failing:
        yield claimant.claim(says("tests_fail", own_failures=tally.failing), -own)
    if tally.known:
        yield claimant.claim(says("known_failures", known_failures=tally.known), own - known)
    if tally.unproven:
        said = says("tests_unproven", tests_undecided=tally.blocked + tally.unexplained)
        yield claimant.claim(said, known - every, could_gain=every - known, estimate=True)


def _not_run(claimant: Claimant, suite: SuiteFacts, lines: int) -> Claim:
    found = found_by_reading(suite.asserting_tests, suite.test_lines, suite.written_tests)
    said = says("tests_not_run", **found, product_lines=lines)
    at_best = worth(suite.asserting_tests if suite.written_tests else suite.test_lines / TEST_LINES_PER_TEST, lines)
    all_skipped = suite.counts.skipped > 0 and not (suite.counts.blocked or suite.counts.failed or suite.counts.errors)
    likely = 0 if all_skipped and suite.finished else UNRUN * at_best
    return claimant.estimate(said, likely, out_of=min(FULL_MARKS, at_best + COUNTED_DOUBT * FULL_MARKS))
