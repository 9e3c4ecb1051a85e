"""What the Inspector's tools record. Evidence holds facts and no opinion."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Any, ClassVar, Literal, Self, TypeVar

from vetrepo.records.code import Function
from vetrepo.records.history import KeyAuthor, LinesChanged
from vetrepo.records.record import Location, Record
from vetrepo.records.running import AttemptSummary, Counts, FailureGroup, Help, HostRequest, Project, Stage


class EvidenceStatus(StrEnum):
    OK = "ok"
    PROBLEM = "problem"
    NOT_MEASURED = "not_measured"


class Evidence(Record):
    id: str
    """The tool's name, then the sub-project where there is one: `run_tests:python:backend`."""
    tool: str
    status: EvidenceStatus
    summary: str
    data: dict[str, Any] = {}
    """Its shape depends on the tool. Empty when the tool had nothing to read, crashed or ran out of time."""


class Facts(Record):
    """The `data` of one tool's evidence."""

    TOOL: ClassVar[str]


F = TypeVar("F", bound=Facts)


def facts_in(evidence: Iterable[Evidence], kind: type[F]) -> list[tuple[Evidence, F]]:
    """Each piece of evidence from one tool that holds data, with that data typed."""
    return [(item, kind.model_validate(item.data)) for item in evidence if item.tool == kind.TOOL and item.data]


class BuildFacts(Facts):
    TOOL = "check_build"

    project: Project
    install: Stage
    build: Stage
    start: Stage
    runtime: str | None = None
    help: tuple[Help, ...] = ()
    works_today: bool | None = None
    """Whether it works with its lock file or with today's releases. None if that was not found out."""
    worked_as_of: date | None = None
    """Set when it did better with the releases of this day than with today's."""
    attempts: tuple[AttemptSummary, ...] = ()
    recipe: str = ""
    """The best attempt, as a shell script."""
    changes: tuple[str, ...] = ()
    """Every change that we made to the sandbox's copy."""
    packages: dict[str, str] = {}
    """The versions that were installed."""
    hosts: tuple[HostRequest, ...] = ()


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
    scaffold_tests: int = 0
    """Tests that a project generator wrote, among those that ran."""
    files_found: int = 0
    files_run: int = 0
    files_not_loaded: tuple[str, ...] = ()
    written_tests: int = 0
    """Test cases counted by reading the code, whether or not anything ran."""
    asserting_tests: int = 0
    """Those of `written_tests` that check something."""
    test_lines: int = 0


class LintHit(Record):
    rule: str
    message: str
    location: Location
    likely_bug: bool = False
    """An undefined name or a syntax error, say, and not untidiness."""


class LintFacts(Facts):
    TOOL = "run_linter"

    linter: str
    version: str
    files: int
    lines: int
    findings: int
    likely_bugs: int
    per_thousand_lines: float
    by_rule: dict[str, int]
    examples: tuple[LintHit, ...]
    """Likely bugs first."""


class Dependency(Record):
    name: str
    constraint: str
    runtime: bool
    bound: Literal["pinned", "ranged", "open", "url", "local"]
    """`pinned` is one exact version, and `open` is any version at all."""
    location: Location


class DependencyFacts(Facts):
    TOOL = "check_dependencies"

    project: Project
    library: bool
    """It is packaged for others to install, so ranges and no lock file are normal."""
    lock_file: str | None
    runtime: int
    development: int
    pinned: int
    """Of the runtime dependencies, as is `open`."""
    open: int
    declared: tuple[Dependency, ...]
    undeclared: tuple[str, ...] = ()
    """Third-party modules that product code imports, where the sub-project has no manifest at all."""
    unreadable: tuple[str, ...] = ()
    """Manifests that could not be parsed."""


class Contributor(Record):
    name: str
    commits: int


class HistoryFacts(Facts):
    TOOL = "analyze_git_history"

    commits: int
    """By people: bots are left out of every figure."""
    authors: int
    bus_factor: int
    first_commit: date
    last_commit: date
    days_since_last_commit: int
    active_months: int
    commits_last_year: int
    authors_last_year: int
    commits_by_month: dict[str, int]
    top_contributors: tuple[Contributor, ...]
    key_authors: tuple[KeyAuthor, ...] = ()
    """The people whom `bus_factor` counts."""
    orphaned_percent: float | None = None
    """Of the product code, the part that was only ever changed by people who have left."""
    code_commits: int | None = None
    """Commits that wrote product or test code which is still there. Empty and trivial commits do not count."""
    code_months: int | None = None
    """The months in which those were made."""
    last_code_commit: date | None = None
    days_since_code_commit: int | None = None
    uploaded_percent: float | None = None
    """Of the product code, the part that came in one commit and that no code commit has touched since."""
    last_change: LinesChanged | None = None
    """By the last commit that was no merge."""


class RiskyFunction(Record):
    name: str
    file: str
    start_line: int
    end_line: int
    complexity: int
    nloc: int
    parameters: int
    risk_score: float
    risk_level: str
    changes: int | None = None
    """Commits that touched its file, where there is a history."""

    @classmethod
    def of(cls, function: Function, changes: int | None = None) -> Self:
        return cls(
            name=function.qualified_name,
            file=function.file,
            start_line=function.start_line,
            end_line=function.end_line,
            complexity=function.complexity,
            nloc=function.nloc,
            parameters=function.parameters,
            risk_score=function.risk_score,
            risk_level=function.risk_level.value,
            changes=changes,
        )


class Folder(Record):
    path: str
    files: int
    lines: int
    role: str
    """The role of most of its files."""


class Clone(Record):
    lines: int
    places: tuple[Location, ...]


class ArchitectureFacts(Facts):
    TOOL = "read_architecture"

    files_by_role: dict[str, int]
    product_files: int
    product_lines: int
    test_lines: int
    written_tests: int
    """In every language, also those that no sub-project runs."""
    asserting_tests: int
    languages: dict[str, int]
    """Lines of product code in each."""
    layout: tuple[Folder, ...]
    entry_points: tuple[str, ...]
    import_graph: dict[str, tuple[str, ...]]
    import_cycles: tuple[tuple[str, ...], ...]
    functions: int
    functions_by_risk: dict[str, int]
    percent_by_risk: dict[str, float]
    """The share of the lines in product functions at each risk level."""
    health: float | None
    """The product files' health from 1 to 10, weighted by their lines."""
    duplicated_percent: float
    clones: tuple[Clone, ...]
    riskiest: tuple[RiskyFunction, ...]
    """Risky code that also changes often comes first."""
    syntax_errors: tuple[str, ...]
    committed_environments: tuple[str, ...]
    """`node_modules` folders and virtual environments that came with the code."""
