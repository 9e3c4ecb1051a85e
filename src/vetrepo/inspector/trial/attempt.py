"""One rung: install, provide what the project needs, then build, start and test."""

import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from vetrepo.ecosystems import local_files, services, variables
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Declared, Runner, SuiteRun
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.workbench import Notes, StageName, Workbench
from vetrepo.errors import UnavailableError
from vetrepo.inspector.trial.causes import cause_of, cause_of_check, grouped
from vetrepo.inspector.trial.crash import crashed_in_untested_code
from vetrepo.inspector.trial.outcome import Planted, Rung
from vetrepo.inspector.trial.proof import Proof, watching
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Fault, Setup
from vetrepo.sandbox import Result

_MOST_RERUN = 40  # more failures than this are not flakiness
_ONLY_TYPE_CHECKED = re.compile(r"[.-]d\.[cm]?tsx?$|\.tst\.")  # never run, so a test that throws there passes


@dataclass
class Climber:
    bench: Workbench
    runner: Runner
    code: Sequence[CodeFile]
    declared: Declared
    servers: ExitStack  # those of the latest attempt
    _standing: Rung | None = field(default=None, init=False)

    def attempt(self, setup: Setup, best: Rung | None) -> Rung:
        bench = self.bench
        self.servers.close()
        bench.begin_attempt()
        try:
            installed = self.runner.install(setup)
        except UnavailableError as error:
            installed = Check(False, str(error), Result(None, "", 0), Fault.ENVIRONMENT)
        rung = self._standing = Rung(Attempt(setup, installed), bench.notes)
        if not installed.ok:
            self._blame(rung, "install", installed, self.proof(rung))
            return rung

        rung.packages = self.runner.packages()
        self._provide(setup, rung)
        rung.attempt.build = self._check(rung, "build", self.runner.build)
        rung.attempt.start = self._check(rung, "start", self.runner.start)
        _follow_the_build(rung, "start")
        bench.stage = "tests"
        try:
            self._test(rung, best)
        except Exception as error:  # what the install showed still stands
            rung.crash, rung.curable = error, False
        return rung

    def return_to(self, rung: Rung) -> None:
        """Have this rung's set-up standing again. What is done from here on is no part of its recipe."""
        bench = self.bench
        if self._standing is not rung:
            self.servers.close()
            bench.begin_attempt()
            if not (installed := self.runner.install(rung.attempt.setup)).ok:
                raise UnavailableError(f"It did not install a second time: {installed.summary}")
            self._provide(rung.attempt.setup, rung)
            self.runner.build()
            self._standing = rung
        bench.notes, bench.stage = Notes(rung.notes.runtime), "tests"

    def proof(self, rung: Rung) -> Proof:
        return Proof(self.bench, self.code, self.declared, rung.attempt.setup, rung.packages)

    def look_for_flakes(self, rung: Rung) -> None:
        """A few tests failed on this rung and passed on a later one. If they now pass here too, that was no cure."""
        failed = rung.attempt.unexplained
        if rung.faults or not 0 < len(failed) <= _MOST_RERUN or any(case.unloaded for case in failed):
            return
        self.return_to(rung)
        again = self.runner.retest(failed, None, _planted_name()).cases
        passed = {case.id for case in again if case.outcome == "passed"}
        if passed >= {case.id for case in failed}:
            rung.flaky += tuple(case.id for case in failed)
            rung.failures = [group for group in rung.failures if passed.isdisjoint(group.tests)]
            rung.attempt.unexplained = []

    def _provide(self, setup: Setup, rung: Rung) -> None:
        for name in setup.services:
            try:
                self.servers.enter_context(services.running(self.bench, name, setup, rung.packages))
            except UnavailableError as error:  # the tests that need it will show as blocked
                self.bench.changed(f"went on without {name}: {error}")
        local_files.provide(self.bench)
        variables.provide_env_file(self.bench, setup.services, [each.name for each in self.declared.dependencies])
        if setup.stand_ins:
            variables.provide_stand_ins(self.bench, self.code, setup)

    def _check(self, rung: Rung, stage: StageName, run: Callable[[], Check | None]) -> Check | None:
        self.bench.stage = stage
        with watching(self.proof(rung)) as proof:
            check = run()
        if check and not check.ok:
            self._blame(rung, stage, check, proof)
        return check

    def _blame(self, rung: Rung, stage: StageName, check: Check, proof: Proof) -> None:
        cause = cause_of_check(check, proof)
        rung.faults[stage] = cause.fault
        rung.unproven |= {stage} if cause.unproven else set()
        rung.curable |= cause.curable

    def _test(self, rung: Rung, best: Rung | None) -> None:
        if best and self._cures_nothing(rung, best):
            return
        with watching(self.proof(rung)) as proof:
            suite = rung.attempt.suite = self.runner.test()
        if suite is None:
            return
        if not suite.cases:
            self._explain_silence(rung, suite, proof)
            return
        causes = {case: cause_of(case, suite.result.output, proof) for case in suite.cases if case.bad}
        doubtful = [case for case, cause in causes.items() if (cause.curable or cause.passing) and not case.unloaded]
        self._confirm(rung, suite, doubtful if len(doubtful) <= _MOST_RERUN else [], best)
        failures = [(case, cause) for case, cause in causes.items() if case.id not in rung.flaky]
        rung.failures = grouped(failures)
        rung.blocked = frozenset(case.id for case, cause in failures if cause.blocked)
        rung.attempt.unexplained = [case for case, cause in failures if cause.curable]
        rung.curable |= bool(rung.attempt.unexplained)
        start = rung.attempt.start
        blamed = start if start and not start.fault and rung.faults.get("start") is Fault.PROJECT else None
        if blamed and not failures and not crashed_in_untested_code(blamed.result.output, self.code):
            # Its tests load it and pass, so more likely we started it the wrong way.
            rung.faults["start"], rung.curable = Fault.UNKNOWN, "build" in rung.faults

    def _explain_silence(self, rung: Rung, suite: SuiteRun, proof: Proof) -> None:
        """The runner reported no test at all. Only a crash in the project's own code is surely its fault."""
        result = suite.result
        rung.why_no_cases = (
            f"the run reached our limit on {result.stopped_by}" if result.stopped_by else error_line(result.output)
        )
        if result.ok:
            rung.why_no_cases = "its test command succeeded, and reported no test that we could count"
        crashed = not result.ok and "Error" in rung.why_no_cases
        self._blame(rung, "tests", Check(False, rung.why_no_cases, result, None if crashed else Fault.UNKNOWN), proof)
        _follow_the_build(rung, "tests")

    def _cures_nothing(self, rung: Rung, best: Rung) -> bool:
        """Where only a few tests failed, run those first: the whole suite is worth its time only if one now passes."""
        failed = best.attempt.unexplained
        if best.faults or not 0 < len(failed) <= _MOST_RERUN or any(case.unloaded for case in failed):
            return False
        again = {case.id: case for case in self.runner.retest(failed, None, _planted_name()).cases}
        if not all(case.id in again and again[case.id].bad for case in failed):
            return False
        rung.abandoned = rung.curable = True
        rung.attempt.unexplained = [again[case.id] for case in failed]
        return True

    def _confirm(self, rung: Rung, suite: SuiteRun, failed: Sequence[Case], best: Rung | None) -> None:
        """One more short run: do the failures fail again, and does a test that must fail?"""
        rung.planted = best.planted if best else "not_run"
        beside = _place_to_plant(suite) if rung.planted == "not_run" else None
        if not (failed or beside) or suite.result.stopped_by:
            return
        name = _planted_name()
        again = self.runner.retest(failed, beside, name).cases
        passed = {case.id for case in again if case.outcome == "passed"}
        rung.flaky = tuple(case.id for case in failed if case.id in passed)
        if beside:
            rung.planted = _fate([case for case in again if name in case.id])


def _follow_the_build(rung: Rung, stage: StageName) -> None:
    """It may need what the build would have made. So it has the build's excuse, which is as good as that is."""
    if stage in rung.faults and not (fault := rung.faults.get("build", Fault.PROJECT)).is_the_projects:
        rung.faults[stage] = fault
        rung.unproven = rung.unproven | {stage} if "build" in rung.unproven else rung.unproven - {stage}


def _planted_name() -> str:
    """New each time, so that no hook can know to let it fail."""
    return f"check_{secrets.token_hex(4)}"


def _place_to_plant(suite: SuiteRun) -> Case | None:
    """A test that passed, in the file with the fewest tests: it is surely collected, and quick to run again."""
    by_file: dict[str, list[Case]] = {}
    for case in (case for case in suite.cases if not _ONLY_TYPE_CHECKED.search(case.file)):
        by_file.setdefault(case.file, []).append(case)
    sound = [cases for file, cases in by_file.items() if file and any(case.outcome == "passed" for case in cases)]
    smallest = min(sound, key=lambda cases: ("test" not in cases[0].file.lower(), len(cases)), default=[])
    return next((case for case in smallest if case.outcome == "passed"), None)


def _fate(planted: Sequence[Case]) -> Planted:
    if any(case.bad for case in planted):
        return "failed"
    return "passed" if any(case.outcome == "passed" for case in planted) else "not_run"
