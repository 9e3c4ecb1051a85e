"""What a test run amounts to, once tests that prove nothing and failures that are not the project's are set aside."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from vetrepo.records.running import Counts, Fault, Status, is_slow
from vetrepo.records.suite import SuiteFacts, TestOutcome

LINES_PER_TEST = 10  # of product code, in a suite that counts as broad
SMALLEST_PRODUCT = 100  # lines: one test of a three-line program is not a broad suite
CASES_PER_TEST = 2  # at most: a thousand rows fed to one test are not a thousand tests


class SuiteState(Enum):
    RAN = auto()
    NOT_RUN = auto()  # or it ran and decided nothing
    NOT_GIVEN = auto()  # there are signs of tests, and the copy holds none
    NO_REAL_TESTS = auto()
    BROKEN = auto()
    CANNOT_FAIL = auto()


@dataclass(frozen=True)
class Tally:
    state: SuiteState
    passing: float
    """Tests that pass, less the empty ones and the scaffold's."""
    failing: int
    """By the project's fault or by drift."""
    blocked: int
    unexplained: int
    """Failures that are not shown to be the project's own."""
    excused: int
    """Tests that were blocked or failed for a cause that is proved not to be the project's."""
    unproven: int
    """Tests with no excuse but the project's own word. They are no finding, and get no benefit of the doubt."""
    known: int
    """Tests that fail, and that the suite expects to or switches off."""
    credited: float
    """The passing tests that count towards breadth."""

    @classmethod
    def of(cls, suite: SuiteFacts) -> Self:
        counts = suite.counts
        failures = counts.failed + counts.errors
        excused = sum(each.count for each in suite.failures if not (each.blocked or each.fault.is_the_projects))
        if suite.stage.fault and not suite.stage.fault.is_the_projects and not suite.failures:
            excused = failures
        failing = max(0, failures - excused)
        passing = max(0.0, counts.passed - max(suite.scaffold_tests, _hollow_tests_run(suite)))
        # Reading finds no test at all in a doctest suite, say; then the runner's count is all there is.
        credited = min(passing, CASES_PER_TEST * suite.asserting_tests) if suite.written_tests else passing
        unknown = sum(each.count for each in suite.failures if each.fault is Fault.UNKNOWN)
        return cls(
            state=_state(suite, passing + failing),
            passing=passing,
            failing=failing,
            blocked=counts.blocked,
            unexplained=failures - failing,
            excused=counts.blocked + failures - failing - unknown,
            unproven=unknown + _unreached(suite),
            known=suite.known_failures,
            credited=credited,
        )

    @property
    def is_real(self) -> bool:
        """There are tests that can start and can fail, whether or not we ran them."""
        return self.state in (SuiteState.RAN, SuiteState.NOT_RUN)

    @property
    def failing_share(self) -> float:
        return self.share_with(0)

    @property
    def unpassed_share(self) -> float:
        return self.share_with(self.known + self.unproven)

    def share_with(self, others: int) -> float:
        """The failing share, if so many other tests are taken to fail."""
        failing = self.failing + others
        return failing / (self.passing + failing) if failing else 0.0

    @property
    def mostly_failing(self) -> bool:
        """Of all its tests, so that a few failures beside many blocked tests do not condemn a suite."""
        return self.state is SuiteState.RAN and self.failing > self.passing + self.blocked + self.unexplained


def attempted(counts: Counts) -> int:
    """The 590 of "585 of 590 tests pass": every test but those that the project itself skips."""
    return counts.passed + counts.failed + counts.errors + counts.blocked


def _unreached(suite: SuiteFacts) -> int:
    """Tests that gave no result because the suite would not start, or dawdled until our time was up."""
    is_own_doing = suite.stage.unproven or (not suite.finished and is_slow(suite.seconds, suite.project))
    return max(1, suite.asserting_tests - attempted(suite.counts) - suite.counts.skipped) if is_own_doing else 0


def _hollow_tests_run(suite: SuiteFacts) -> float:
    """Reading tells how many tests check nothing, not which. Where only some tests ran, take their share."""
    hollow = suite.written_tests - suite.asserting_tests
    if hollow <= 0:
        return 0
    return hollow * min(1, (attempted(suite.counts) + suite.counts.skipped) / suite.written_tests)


def _state(suite: SuiteFacts, decided: float) -> SuiteState:
    if suite.planted_test == "passed":
        return SuiteState.CANNOT_FAIL
    if suite.outcome is TestOutcome.NONE and suite.stage.fault is Fault.INCOMPLETE_COPY:
        return SuiteState.NOT_GIVEN
    only_hollow = suite.written_tests > 0 and suite.asserting_tests == 0
    if suite.outcome is TestOutcome.NONE or suite.stage.status is Status.NO_REAL_TESTS or only_hollow:
        return SuiteState.NO_REAL_TESTS
    if suite.outcome is TestOutcome.BROKEN:
        return SuiteState.BROKEN
    return SuiteState.RAN if decided and suite.outcome is not TestOutcome.NOT_RUN else SuiteState.NOT_RUN
