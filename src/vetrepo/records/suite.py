"""What a sub-project's own tests came to."""

from enum import StrEnum
from typing import Literal

from vetrepo.records.evidence import Facts
from vetrepo.records.running import Counts, FailureGroup, Project, Stage


class TestOutcome(StrEnum):
    __test__ = False  # or pytest would collect it wherever it is imported

    PASSED = "passed"
    FAILED = "failed"
    BROKEN = "broken"  # tests exist and cannot start, by the project's fault
    NONE = "none"
    NOT_RUN = "not_run"


class SuiteFacts(Facts):
    TOOL = "run_tests"

    project: Project
    outcome: TestOutcome
    stage: Stage
    counts: Counts = Counts()
    command: str | None = None
    seconds: float = 0
    finished: bool = True
    """False when a limit ended the run, so that the counts cover only a part of the suite."""
    planted_test: Literal["failed", "passed", "not_run"] = "not_run"
    """What became of the failing test that we added. `passed` means that this suite cannot fail."""
    failures: tuple[FailureGroup, ...] = ()
    flaky: tuple[str, ...] = ()
    """Tests that failed, then passed when run again. They count as passed."""
    skip_reasons: dict[str, int] = {}
    known_failures: int = 0
    """Tests that are expected to fail, or that are switched off and fail when switched on. They count as skipped."""
    source_tests: int = 0
    """Passing tests that fail after a harmless edit to the product: they check its text, and not what it does."""
    scaffold_tests: int = 0
    """Tests that a project generator wrote, among those that ran."""
    files_found: int = 0
    files_run: int = 0
    files_not_loaded: tuple[str, ...] = ()
    written_tests: int = 0
    """Test cases counted by reading the code, whether or not anything ran."""
    asserting_tests: int = 0
    """Those of `written_tests` that check something, other than the product's text."""
    test_lines: int = 0
