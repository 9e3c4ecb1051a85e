"""Runs `--install-command` and `--test-command`, and counts the tests from JUnit's XML or from TAP."""

from collections import Counter
from collections.abc import Sequence

from vetrepo.ecosystems import junit
from vetrepo.ecosystems.compiled import Selection, steps
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, MutationRunner, SuiteRun
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.tap import points_in
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Fault, Setup
from vetrepo.sandbox import Result

# By language: the program that shows that the sandbox has it, and else its packages on conda-forge.
_TOOLCHAINS = {
    "c": ("cc", "c-compiler", "make", "cmake"),
    "cpp": ("c++", "cxx-compiler", "make", "cmake"),
    "csharp": ("dotnet", "dotnet"),
    "erlang": ("erl", "erlang"),
    "fortran": ("gfortran", "fortran-compiler", "make"),
    "java": ("ant", "ant"),
    "lua": ("lua", "lua"),
    "perl": ("prove", "perl"),
    "php": ("php", "php"),
    "r": ("Rscript", "r-base"),
    "ruby": ("ruby", "ruby"),
    "zig": ("zig", "zig"),
}


class OwnCommands:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        self._bench = bench
        self._language = next((name for name, _ in Counter(file.language for file in code).most_common()), "")

    def first_setup(self) -> Setup:
        return Setup(reason="the commands that you gave")

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        return None

    def install(self, setup: Setup) -> Check:
        bench = self._bench
        if self._language in _TOOLCHAINS:
            program, package, *extras = _TOOLCHAINS[self._language]
            if not bench.ask(f"command -v {program}"):
                bench.log.runtime = f"{package} {bench.use(package, extras=extras).version}"
        if not bench.install_command:
            return Check(True, "no --install-command was given", Result(0, "", 0))
        # We know nothing of this language's errors, so none is held against the project.
        return steps.fetch(
            bench, "", None, lambda result: Check(False, error_line(result.output), result, Fault.UNKNOWN)
        )

    def packages(self) -> dict[str, str]:
        return {}

    def build(self) -> Check | None:
        return None

    def start(self) -> Check | None:
        return None

    def test(self) -> SuiteRun | None:
        return self._run(Selection()) if self._bench.test_command else None

    def retest(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        return self._run(Selection("run the tests again"))

    def mutation_runner(self) -> MutationRunner:
        raise UnavailableError("Coverage is not measured in this language.")

    def _run(self, selection: Selection) -> SuiteRun:
        """A command that reports in neither form is one test, judged by its exit status."""
        bench, line = self._bench, self._bench.test_command or ""
        junit.mark_the_start(bench)
        result, output = steps.run_and_read(bench, selection, line)
        cases = junit.cases_since_the_start(bench) or [
            Case(point.name or f"test {number}", "", point.outcome, point.name, point.detail, checked=True)
            for number, point in enumerate(points_in(output), 1)
        ]
        could_not_start = result.stopped_by or result.exit_code in (126, 127)
        if not (could_not_start or any(case.bad for case in cases) or (cases and result.ok)):
            why = "" if result.ok else error_line(output)
            cases.append(Case("the test command", "", "passed" if result.ok else "failed", why, output[-4000:]))
        return SuiteRun(line, tuple(cases), result)
