"""A `Runner` and an `MutationRunner` made of a `BuildTool`."""

from collections.abc import Mapping, Sequence

from vetrepo.code.mutation import Source
from vetrepo.ecosystems.compiled.tool import BuildTool, Selection
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Lint, MutationRunner, Reach, Reaction, SuiteRun
from vetrepo.ecosystems.editing import edited
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.code import CodeFile
from vetrepo.records.running import PartRole, Setup

_MOST_NAMED = 50  # more tests than this are not selected by name


class CompiledRunner:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile], tool: BuildTool) -> None:
        self._bench, self._code, self._tool = bench, code, tool
        self._built: Check | None = None

    def first_setup(self) -> Setup:
        return self._tool.first_setup()

    def services(self, called_for: Sequence[str]) -> tuple[str, ...]:
        return self._tool.services(called_for)

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        return self._tool.next_setup(attempts)

    def install(self, setup: Setup) -> Check:
        return self._tool.install(setup)

    def packages(self) -> dict[str, str]:
        return self._tool.packages()

    def build(self) -> Check:
        self._built = self._tool.build()
        return self._built

    def start(self) -> Check | None:
        return self._tool.start() if self._built and self._built.ok else None

    def test(self) -> SuiteRun | None:
        built = self._built
        if built and not built.ok and (built.result.stopped_by or not (built.fault and built.fault.is_the_projects)):
            # The tests would stop at the same place, and would seem to be at fault.
            return SuiteRun("", (), built.result) if any(file.test_cases for file in self._code) else None
        is_expected = self._bench.test_command or any(file.test_cases for file in self._code)
        if not is_expected and self._bench.project.role is PartRole.APPLICATION:  # a library's docs may hold tests
            return None
        suite = self._tool.test(Selection())
        return suite if suite.cases or is_expected else None

    def retest(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        edits, wanted = {}, list(failed)
        if beside:
            text, planted = self._tool.with_failing_test(
                beside, self._bench.snapshot.read_text(beside.file), planted_name
            )
            edits[beside.file], wanted = text.encode(), [*failed, planted]
        with edited(self._bench.session, edits):
            return self._tool.test(Selection("run the failures again, with a test that must fail", only=wanted))

    def mutation_runner(self) -> MutationRunner:
        return _MutationRunner(self._bench, self._tool)

    def lint(self) -> Lint:
        return self._tool.lint()


class _MutationRunner:
    """These toolchains do not say which test ran a line, so any may have."""

    def __init__(self, bench: Workbench, tool: BuildTool) -> None:
        self._bench, self._tool = bench, tool
        self._failing: list[Case] = []
        self._never_loaded: set[str] = set()

    def reach(self, sources: Sequence[Source], tests: Sequence[Case], seconds: float) -> Reach:
        if self._bench.test_command:
            raise UnavailableError("Coverage is not measured with --test-command in this language.")
        self._failing = [case for case in tests if case.bad and not case.unloaded]
        self._never_loaded = {case.id for case in tests if case.unloaded}
        run, lines = self._tool.cover(Selection("measure coverage", without=self._failing, seconds=seconds))
        if run.result.stopped_by:
            raise UnavailableError("The run that measures coverage did not finish.")
        everyone = frozenset(case.id for case in run.cases)
        tests_of = {
            source.path: {
                statement: everyone
                for statement in source.statements
                if any(line in lines.get(source.path, ()) for line in range(statement.line, statement.last_line + 1))
            }
            for source in sources
        }
        return Reach(run.cases, tests_of)

    def run(
        self, purpose: str, edits: Mapping[str, bytes], tests: Sequence[Case], seconds: float, *, to_the_end: bool
    ) -> Reaction:
        """An edit that does not compile gives no results, so it counts as neither noticed nor missed."""
        with edited(self._bench.session, edits):
            run = self._tool.test(
                Selection(purpose, tests if len(tests) <= _MOST_NAMED else (), self._failing, seconds)
            )
        ids = {case.id for case in tests}
        cases = [case for case in run.cases if case.id in ids]
        alarms = {case.id: case.alarm for case in cases if case.bad}
        if not alarms and any(case.unloaded and case.id not in self._never_loaded for case in run.cases):
            return Reaction(frozenset(), {})
        passed = frozenset(case.id for case in cases if case.outcome == "passed")
        return Reaction(passed, alarms, timed_out=run.result.stopped_by == "time")
