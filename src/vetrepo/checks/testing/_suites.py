"""A suite as it would be with a fault put right."""

from math import ceil

from vetrepo.records.running import Status
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.rules.suite import LINES_PER_TEST, SMALLEST_PRODUCT, Tally

PASSES = {"status": Status.PASSES, "fault": None}


def enough_tests(lines: int) -> int:
    return ceil(max(lines, SMALLEST_PRODUCT) / LINES_PER_TEST)


def passing(suite: SuiteFacts) -> dict[str, object]:
    if suite.outcome is TestOutcome.BROKEN:
        counts, others = dict.fromkeys(dict(suite.counts), 0) | {"passed": suite.written_tests}, []
    else:
        tally, others = Tally.of(suite), [group for group in suite.failures if not group.fault.is_the_projects]
        counts = {"passed": suite.counts.passed + tally.failing, "failed": tally.unexplained, "errors": 0}
    return {"outcome": TestOutcome.PASSED, "stage": PASSES, "counts": counts, "failures": others}


def more_tests(suite: SuiteFacts, tests: int) -> dict[str, object]:
    """Where their strength was measured, their number earns nothing."""
    hollow, added = suite.written_tests - suite.asserting_tests, max(0, tests - suite.asserting_tests)
    real, passed = suite.asserting_tests + added, suite.counts.passed
    counts = {"passed": passed and passed + max(0, added - hollow)}
    return {"written_tests": max(real, suite.written_tests), "asserting_tests": real, "counts": counts}
