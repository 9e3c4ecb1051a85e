"""What an ecosystem offers. Each one is a package with the members of `Ecosystem`, listed in `ECOSYSTEMS`."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol, runtime_checkable

from vetrepo.code.mutation import Source, Statement
from vetrepo.ecosystems.inventory import Inventory, Registry
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.lint import LintHit
from vetrepo.records.progress import Progress
from vetrepo.records.running import Fault, Project, Setup, StartedBy
from vetrepo.sandbox import PROJECT, Result
from vetrepo.settings import Settings
from vetrepo.source import Snapshot


@dataclass(frozen=True)
class Declared:
    """What a sub-project's files say that it depends on."""

    dependencies: tuple[Dependency, ...]
    library: bool
    lock_file: str | None = None
    undeclared: tuple[str, ...] = ()
    unreadable: tuple[str, ...] = ()
    name: str = ""  # by which another package would depend on it


@dataclass(frozen=True)
class Lint:
    linter: str
    version: str
    hits: tuple[LintHit, ...]


@dataclass(frozen=True)
class Check:
    """What came of installing, building or starting."""

    ok: bool
    summary: str  # what was done, or the line of output that says why it failed
    result: Result  # of the command that decided it
    fault: Fault | None = None  # where the ecosystem can tell whose a failure is
    by: StartedBy | None = None
    symptom: str = ""  # one of the table's, where we know it without running anything

    @property
    def why(self) -> str:
        return f"it reached our limit on {self.result.stopped_by}" if self.result.stopped_by else self.summary


@dataclass(frozen=True)
class Case:
    """One test's result, or a test file that did not load."""

    id: str  # the same in every run
    file: str  # from the target's root; empty if the runner does not say
    outcome: Literal["passed", "failed", "error", "skipped"]
    message: str = ""  # one line: the error, or the reason for the skip
    detail: str = ""
    unloaded: bool = False
    hung: bool = False  # we stopped it
    died: bool = False  # its process ended in the middle of it
    scaffold: bool = False  # a project generator wrote it
    checked: bool = False  # it failed at an assertion of its own, where the runner can tell
    seconds: int = 0  # where the runner tells
    raised_in: str = ""  # the file whose own `raise` made the error, where the runner tells
    known_failure: bool = False  # it fails, and the suite expects that or switches it off; its outcome is `skipped`

    @property
    def bad(self) -> bool:
        return self.outcome in ("failed", "error")

    @property
    def alarm(self) -> "Alarm":
        return "hang" if self.hung else "check" if self.checked else "crash"

    @property
    def steady_message(self) -> str:
        """Without what differs from run to run."""
        return re.sub(r"0x[0-9a-f]+|/tmp/\S+", "…", self.message.replace(f"{PROJECT}/", ""))


@dataclass(frozen=True)
class SuiteRun:
    command: str
    cases: tuple[Case, ...]  # from a report, never from a summary line
    result: Result
    symptom: str = ""  # as of a `Check`


@dataclass
class Attempt:
    """One set-up, as far as it got."""

    setup: Setup
    install: Check
    build: Check | None = None
    start: Check | None = None
    suite: SuiteRun | None = None
    unexplained: list[Case] = field(default_factory=list)  # failures that another set-up might cure

    @property
    def trouble(self) -> str:
        """The output of everything that went wrong, to choose the next set-up by."""
        parts = [check.result.output for check in (self.install, self.build, self.start) if check and not check.ok]
        parts += [f"{case.message}\n{case.detail}" for case in self.unexplained]
        if self.suite and not self.suite.cases:
            parts.append(self.suite.result.output)
        return "\n".join(parts)


LOADING = ""  # stands for a test's id where code ran outside any test
Alarm = Literal["check", "crash", "hang"]


@dataclass(frozen=True)
class Reach:
    """One run of the whole suite, watched."""

    cases: Sequence[Case]
    tests_of: Mapping[str, Mapping[Statement, Collection[str]]]  # by file, the ids of the tests that ran each


@dataclass(frozen=True)
class Reaction:
    """What some chosen tests did. Other tests that ran beside them are left out."""

    passed: frozenset[str]
    alarms: Mapping[str, Alarm]  # by test
    timed_out: bool = False


class MutationRunner(Protocol):
    """Finds out whether the tests have teeth, on a set-up in which they have already run."""

    def reach(self, sources: Sequence[Source], tests: Sequence[Case], seconds: float) -> Reach:
        """`tests` are the suite's earlier results. Raises `UnavailableError` if it cannot be seen, or not in time."""

    def run(
        self, purpose: str, edits: Mapping[str, bytes], tests: Sequence[Case], seconds: float, *, to_the_end: bool
    ) -> Reaction:
        """Run these tests on edited files, and put the files back. Unless `to_the_end`, one failed check is enough."""


class Runner(Protocol):
    """Runs one sub-project on a workbench. `install` comes first in each attempt, and starts from a clean slate."""

    def first_setup(self) -> Setup: ...

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        """The set-up to try after the last attempt went wrong, or None when nothing is left that could help."""

    def install(self, setup: Setup) -> Check:
        """Provide the runtime, then install: with `bench.install_command` if the user gave one."""

    def build(self) -> Check | None:
        """None when there is nothing to build."""

    def start(self) -> Check | None:
        """None when there is nothing to start."""

    def test(self) -> SuiteRun | None:
        """Run the whole suite: with `bench.test_command` if the user gave one. None when there is no suite."""

    def retest(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        """Run the failed tests again, and a failing test with `planted_name` in its id, added to `beside`'s file.

        Other tests may run too. The file is put back afterwards.
        """

    def mutation_runner(self) -> MutationRunner: ...

    def packages(self) -> dict[str, str]:
        """What is installed, with versions."""


class Ecosystem(Protocol):
    NAME: str
    LANGUAGES: frozenset[str]  # as `code.language_of` names them

    def find_projects(self, snapshot: Snapshot) -> list[Project]: ...

    def declared(self, snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
        """`code` is the sub-project's own files, here and in `runner`."""

    def take_inventory(
        self, snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared
    ) -> Inventory: ...

    def registry(self, settings: Settings, progress: Progress) -> Registry:
        """Where the user's own package client downloads from. Raises `UnavailableError`."""

    def entry_points(self, snapshot: Snapshot, project: Project) -> list[str]:
        """The commands and main files that the manifest names."""

    def runner(self, bench: Workbench, code: Sequence[CodeFile]) -> Runner: ...


@runtime_checkable
class LintsByReading(Protocol):
    """An ecosystem whose linter runs nothing of the target's."""

    def lint(self, folder: Path, settings: Settings, progress: Progress) -> Lint:
        """Lint all of a scratch folder, which holds product code and nothing else. Raises `UnavailableError`."""


@runtime_checkable
class ChoosesServices(Protocol):
    """A runner that can tell which database its project uses better than a search of its settings can."""

    def services(self, called_for: Sequence[str]) -> tuple[str, ...]: ...


@runtime_checkable
class SwitchesTestsOn(Protocol):
    """A runner that can ignore the suite's skips and selections with no edit to it."""

    def run_the_rest(self, ran: Sequence[Case]) -> SuiteRun:
        """Run every test but these. A crash of one that may have been off for good reason is reported as a skip."""


@runtime_checkable
class LintsInTheSandbox(Protocol):
    """A runner whose linter needs the toolchain, or compiles the code."""

    def lint(self) -> Lint:
        """Raises `UnavailableError`."""
