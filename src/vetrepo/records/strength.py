"""Whether a sub-project's tests notice broken code."""

from vetrepo.records.architecture import RiskyFunction
from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record
from vetrepo.records.running import Project


class FileCoverage(Record):
    path: str
    statements: int
    covered: int
    missed: tuple[tuple[int, int], ...]
    """The first and last line of each stretch in which no test ran anything."""


class Survivor(Record):
    """A place that we broke, with no test noticing."""

    location: Location
    before: str
    after: str
    tests: int
    """How many passing tests ran against it."""


class StrengthFacts(Facts):
    TOOL = "check_test_strength"

    project: Project
    coverage_percent: float | None = None
    """The share of the product code's statements that passing tests run. None if most of it cannot be measured."""
    statements: int = 0
    unmeasured_lines: int = 0
    """Product code that we cannot mark or break: Vue and Svelte components, notebooks, files that do not parse."""
    least_covered: tuple[FileCoverage, ...] = ()
    """The files with the most missed statements first."""
    absent_tests: int = 0
    """Tests that our environment blocked, or that hung. With them, the coverage might be higher."""
    risky_functions: int = 0
    """Product functions of high or critical risk, in the files that were measured."""
    untested_risky_count: int = 0
    untested_risky: tuple[RiskyFunction, ...] = ()
    """The riskiest of those that no test runs at all."""

    planned: int = 0
    """Places chosen to break, all in code that passing tests run. 0 if they run none that can be broken."""
    tried: int = 0
    """Those that got a verdict which the control run upheld."""
    noticed: int = 0
    """`noticed_by_a_check`, `crashed` and `hung` together."""
    noticed_by_a_check: int = 0
    """A test's own assertion failed."""
    crashed: int = 0
    """The code raised an error or did not load, which even a test with no check notices."""
    hung: int = 0
    survivors: tuple[Survivor, ...] = ()
    distrusted_tests: tuple[str, ...] = ()
    """The first few of those that also fail on sound code, or after a harmless edit. Their failures do not count."""
    why_not_tried: str | None = None
    """Set when fewer places were tried than planned."""

    steps: tuple[int, ...] = ()
    """The numbers of the commands that measured it."""
    seconds: float = 0
    budget_seconds: float = 0
    out_of_time: bool = False
