"""What one sub-project's tests earn, before any cap."""

from collections.abc import Iterator
from math import sqrt

from vetrepo.judge.rubric import strength
from vetrepo.judge.rubric.points import FULL_MARKS, Claimant, ramp
from vetrepo.records.assessment import Claim
from vetrepo.records.running import is_slow
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.phrases import agreeing, code_run, known_to_fail, lack_of_tests, tests_passing
from vetrepo.rules.results import Part, Results
from vetrepo.rules.suite import LINES_PER_TEST, SMALLEST_PRODUCT, SuiteState, Tally
from vetrepo.text import counted

# Where their strength was not measured, tests are counted. That earns 8 of the 9 points at most.
PASSING, A_SUITE = 3.0, 10  # points, and the real tests that earn them all
BREADTH = 5.0  # points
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
            return [claimant.claim("Its tests earn nothing, since the suite cannot fail.")]
        case SuiteState.NO_REAL_TESTS:
            return [claimant.claim(lack_of_tests(suite))]
        case SuiteState.BROKEN:
            return [claimant.claim("Its tests cannot start.")]
        case SuiteState.NOT_GIVEN:
            text = "We could not determine whether it has tests; the copy holds none."
            return [claimant.estimate(text, 0, out_of=FULL_MARKS)]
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
    breadth = ramp(tests, nothing_at=0, all_at=max(lines, SMALLEST_PRODUCT) / LINES_PER_TEST)
    return PASSING * sqrt(ramp(tests, nothing_at=0, all_at=A_SUITE)) + BREADTH * breadth


def found_by_reading(asserting: int, test_lines: int = 0, written: int = 0) -> str:
    if test_lines and not written:
        return f"{counted(test_lines, 'line')} of test code"
    return f"{counted(asserting, 'written test')} that {agreeing(asserting, 'check')} something"


def _total(made: list[Claim]) -> float:
    return sum(claim.points for claim in made)


def _passing(claimant: Claimant, part: Part, suite: SuiteFacts, tally: Tally) -> Iterator[Claim]:
    """Their number counts only in place of what was not measured."""
    measured, passing = part.strength, f"{tests_passing(suite.counts)}."
    covered = measured if measured and measured.facts.coverage_percent is not None else None
    broken = measured if measured and strength.is_measured(measured.facts) else None
    if covered and broken:
        earned = FULL_MARKS * strength.reach(covered.facts)
        yield claimant.claim(passing)
        yield Claimant((covered.id,)).claim(code_run(covered.facts), earned)
    else:
        earned, lines = worth(tally.credited, part.project.lines), counted(part.project.lines, "line")
        real = f", and {found_by_reading(suite.asserting_tests)}" if suite.written_tests else ""
        yield claimant.claim(f"{passing} It has {lines} of product code{real}.", earned)
        if covered:
            missed = earned * (1 - strength.reach(covered.facts))
            yield Claimant((covered.id,)).claim(code_run(covered.facts), -missed)
            earned -= missed
    if broken:
        yield strength.cost(Claimant((broken.id,)), broken.facts, earned)
    elif measured and measured.facts.out_of_time and _dawdles(suite, measured.facts):
        text = "The suite is too slow for its size to be measured, so only the range gives it credit."
        yield claimant.claim(text, -earned, could_gain=FULL_MARKS, estimate=True)
    else:
        yield claimant.claim(
            "Whether they notice broken code was not measured, so we go by their number.",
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
        text = (
            f"Much of the suite gave no result, so we go by reading: it has {found_by_reading(suite.asserting_tests)}."
        )
        lose, gain = likely + earned / 2, at_best - earned - likely
        yield claimant.claim(text, likely, could_lose=lose, could_gain=gain, estimate=True)
    elif undecided > 0:
        share = undecided / (undecided + decided)
        yield claimant.claim(
            f"{_left_undecided(tally)}. Where that may be our doing, it neither earns nor costs.",
            could_lose=earned * min(1, FAILURE_COST * share),
            could_gain=min(FULL_MARKS - earned, earned * share / (1 - share)),
        )


def _not_passing(claimant: Claimant, tally: Tally, earned: float) -> Iterator[Claim]:
    shares = (tally.failing_share, tally.share_with(tally.known), tally.unpassed_share)
    own, known, every = (earned * min(1, FAILURE_COST * share) for share in shares)
    if tally.failing:
        verbs = f"{agreeing(tally.failing, 'fail')} and {agreeing(tally.failing, 'count')}"
        yield claimant.claim(f"{counted(tally.failing, 'test')} {verbs} against it.", -own)
    if tally.known:
        yield claimant.claim(known_to_fail(tally), own - known)
    if tally.unproven:
        lead = f"{_left_undecided(tally)}. " if tally.blocked + tally.unexplained else ""
        text = f"{lead}Any project can plead an excuse, so where we have no proof, only the range allows for it."
        yield claimant.claim(text, known - every, could_gain=every - known, estimate=True)


def _left_undecided(tally: Tally) -> str:
    number = tally.blocked + tally.unexplained
    return f"{counted(number, 'test')} {agreeing(number, 'are')} left undecided"


def _not_run(claimant: Claimant, suite: SuiteFacts, lines: int) -> Claim:
    found = found_by_reading(suite.asserting_tests, suite.test_lines, suite.written_tests)
    text = f"The tests gave no result. Reading finds {found}, for {counted(lines, 'line')} of product code."
    at_best = worth(suite.asserting_tests if suite.written_tests else suite.test_lines / TEST_LINES_PER_TEST, lines)
    all_skipped = suite.counts.skipped > 0 and not (suite.counts.blocked or suite.counts.failed or suite.counts.errors)
    likely = 0 if all_skipped and suite.finished else UNRUN * at_best
    return claimant.estimate(text, likely, out_of=min(FULL_MARKS, at_best + COUNTED_DOUBT * FULL_MARKS))
