"""One attempt: install, provide what the project needs, then build, start and test."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from vetrepo.ecosystems import (
    data_folders,
    env_files,
    key_files,
    local_files,
    saved_data,
    services,
    settings_modules,
    sql_files,
    variables,
)
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Declared, Runner, SuiteRun
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.executor import execute
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.plan import Comment, Plan, Run, Serve
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import AttemptLog, StageName, Workbench
from vetrepo.errors import UnavailableError
from vetrepo.inspector.trial import bundles, live_tests
from vetrepo.inspector.trial.causes import cause_of, cause_of_check, grouped
from vetrepo.inspector.trial.crash import crashed_in_untested_code
from vetrepo.inspector.trial.outcome import Outcome, Planted
from vetrepo.inspector.trial.proof import Proof, watching
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Setup
from vetrepo.sandbox import Result

_MOST_RERUN = 40  # more failures than this are not flakiness
_ONLY_TYPE_CHECKED = Globs(
    "*[.-]d.ts *[.-]d.[cm]ts *[.-]d.tsx *.tst.*"
)  # never run, so a test that throws there passes


@dataclass
class TrialRunner:
    bench: Workbench
    runner: Runner
    code: Sequence[CodeFile]
    declared: Declared
    runs_tests: bool = True
    _standing: Outcome | None = field(default=None, init=False)
    _bundled: Plan | None = field(default=None, init=False)  # None until it has been tried
    _done: list[Run] = field(default_factory=list, init=False)  # of its start; a migration may not bear repeating
    _has_saved_data: bool = field(default=False, init=False)

    def attempt(self, setup: Setup, best: Outcome | None) -> Outcome:
        bench = self.bench
        bench.begin_attempt()
        self._done = []
        try:
            installed = self.runner.install(setup)
        except UnavailableError as error:
            installed = Check(False, str(error), Result(None, "", 0), Fault.ENVIRONMENT)
        outcome = self._standing = Outcome(Attempt(setup, installed), bench.log)
        if not installed.ok:
            self._blame(outcome, "install", installed, self.proof(outcome))
            return outcome

        outcome.packages = self.runner.packages()
        self._provide(setup, outcome)
        self._build_and_start(outcome)
        if not self.runs_tests:
            return outcome
        self._save_its_data(outcome)
        bench.stage = "tests"
        try:
            self._test(outcome, best)
            self._test_against_its_server(outcome)
        except Exception as error:  # what the install showed still stands
            outcome.crash, outcome.curable = error, False
        return outcome

    def return_to(self, outcome: Outcome) -> None:
        """Have this attempt's set-up standing again. What is done from here on is no part of its recipe."""
        bench = self.bench
        if self._standing is not outcome:
            bench.begin_attempt()
            if not (installed := self.runner.install(outcome.attempt.setup)).ok:
                raise UnavailableError(f"It did not install a second time: {installed.summary}")
            outcome.packages, self._done = self.runner.packages(), []
            self._provide(outcome.attempt.setup, outcome)
            self.runner.build()
            self._standing = outcome
            self._save_its_data(outcome)
        bench.log, bench.stage = AttemptLog(outcome.log.runtime, withheld=outcome.log.withheld), "tests"

    def ready_for_use(self, outcome: Outcome) -> Plan:
        """Have it standing with the data that it had before any test ran, and give what is left to do to start it.

        Raises `UnavailableError`.
        """
        self.return_to(outcome)
        if self._has_saved_data:
            saved_data.restore(self.bench)
            self._has_saved_data = False
        return Plan.of(*(step for step in outcome.start_plan.steps if step not in self._done))

    @cached_property
    def reads(self) -> variables.Reads:
        return variables.reads_in(self.bench.snapshot, self.code)

    def proof(self, outcome: Outcome) -> Proof:
        return Proof(self.bench, self.code, self.declared, outcome.attempt.setup, outcome.packages)

    def look_for_flakes(self, outcome: Outcome) -> None:
        """A few tests failed on this attempt and passed on a later one. If they now pass here too, that was no cure."""
        failed = outcome.attempt.unexplained
        if outcome.faults or not 0 < len(failed) <= _MOST_RERUN or any(case.unloaded for case in failed):
            return
        self.return_to(outcome)
        again = self.runner.retest(failed, None, _planted_name()).cases
        passed = {case.id for case in again if case.outcome == "passed"}
        if passed >= {case.id for case in failed}:
            outcome.flaky += tuple(case.id for case in failed)
            outcome.failures = [group for group in outcome.failures if passed.isdisjoint(group.tests)]
            outcome.attempt.unexplained = []

    def _provide(self, setup: Setup, outcome: Outcome) -> None:
        bench, snapshot, project = self.bench, self.bench.snapshot, self.bench.project
        declared = [each.name for each in self.declared.dependencies]

        def value_of(name: str) -> str:
            return variables.value_for(name, bench, self.reads, setup, outcome.packages)

        paths = [file.path for file in self.code]
        env_file = env_files.env_file(snapshot, project, setup.services, declared, paths, fill=value_of)
        execute(bench, services.plan(snapshot, project, setup, outcome.packages) + local_files.plan(snapshot, project))
        execute(bench, sql_files.at_first_run(bench) + env_file + key_files.plan(bench, Option.KEY_FILES.values(setup)))
        execute(bench, data_folders.plan(Option.FOLDERS.values(setup)))
        if not self.declared.library:
            shipped = [file.path for file in self.code if file.role in (Role.PRODUCT, Role.CONFIG)]
            execute(bench, env_files.written_addresses(snapshot, shipped, setup.services))
            execute(bench, local_files.folders(snapshot, project))
            execute(bench, env_files.documented(snapshot, project, setup.services, variables.provided(bench)))
        if setup.stand_ins:
            execute(bench, variables.stand_ins(bench, self.reads, setup, outcome.packages))
            execute(bench, settings_modules.plan(snapshot, self.code, Option.SETTINGS_MODULES.values(setup), value_of))

    def _build_and_start(self, outcome: Outcome) -> None:
        """Once more if its pages need a bundle, which stays for later attempts."""
        bench, attempt, provided = self.bench, outcome.attempt, len(self.bench.log.recipe)
        bench.log.recipe += self._bundled.steps if self._bundled else ()
        attempt.build = self._check(outcome, "build", self.runner.build)
        attempt.start = self._check(outcome, "start", lambda: self._start(outcome))
        _follow_the_build(outcome, "start")
        has_pages = outcome.serves or shows("missing_bundle", attempt.trouble)
        if (
            not self._bundled
            and has_pages
            and (package := bundles.source_of(bench.snapshot, bench.project, attempt.trouble))
        ):
            self._bundled = bundles.build(bench, package)
            if self._bundled.steps:
                del bench.log.recipe[provided:]
                outcome.faults, outcome.unproven, outcome.curable = {}, set(), False
                bench.log.served_an_error, bench.log.before_use = None, Plan()
                self._build_and_start(outcome)

    def _start(self, outcome: Outcome) -> Check | None:
        """Again after each thing that it may have lacked: tables, and then secrets and data."""
        bench, log, built = self.bench, self.bench.log, len(self.bench.log.recipe)
        check = self.runner.start()
        if not self.declared.library and execute(bench, sql_files.for_an_empty_database(bench)) and check:
            check = check if check.ok else self.runner.start()
        late = Plan()
        if log.served_an_error or any(isinstance(step, Serve) for step in log.recipe):
            late = variables.for_use(self.reads, outcome.attempt.setup.services, variables.provided(bench))
        if check and not check.ok and log.served_an_error and (lacked := late + log.seed).steps:
            execute(bench, lacked)
            check, log.seed = self.runner.start(), Plan()
        steps = log.recipe[built:]
        if not any(isinstance(step, Serve) for step in steps) and log.served_an_error:
            steps.append(log.served_an_error)
        outcome.start_plan, self._done = Plan.of(*steps), [step for step in steps if isinstance(step, Run)]
        if outcome.serves:
            seed = log.seed if log.seed.steps else sql_files.first_rows(bench)
            outcome.start_plan = late + log.before_use + outcome.start_plan + seed + log.workers
        if check and not check.ok:
            log.recipe.append(Comment(text=f"After these steps it did not start: {check.why}"))
        return check

    def _save_its_data(self, outcome: Outcome) -> None:
        self._has_saved_data = outcome.serves and any(file.role is Role.TEST and file.test_cases for file in self.code)
        if self._has_saved_data:
            with suppress(UnavailableError):  # its tests will then show what they lack
                saved_data.save(self.bench)

    def _check(self, outcome: Outcome, stage: StageName, run: Callable[[], Check | None]) -> Check | None:
        self.bench.stage = stage
        with watching(self.proof(outcome)) as proof:
            check = run()
        if check and not check.ok:
            self._blame(outcome, stage, check, proof)
        return check

    def _blame(self, outcome: Outcome, stage: StageName, check: Check, proof: Proof) -> None:
        cause = cause_of_check(check, proof)
        outcome.faults[stage] = cause.fault
        outcome.unproven |= {stage} if cause.unproven else set()
        outcome.curable |= cause.curable

    def _test(self, outcome: Outcome, best: Outcome | None) -> None:
        if best and self._cures_nothing(outcome, best):
            return
        with watching(self.proof(outcome)) as proof:
            suite = outcome.attempt.suite = self.runner.test()
        if suite is None:
            return
        if not suite.cases:
            self._explain_silence(outcome, suite, proof)
            return
        causes = {case: cause_of(case, suite.result.output, proof) for case in suite.cases if case.bad}
        doubtful = [case for case, cause in causes.items() if (cause.curable or cause.passing) and not case.unloaded]
        self._confirm(outcome, suite, doubtful if len(doubtful) <= _MOST_RERUN else [], best)
        failures = [(case, cause) for case, cause in causes.items() if case.id not in outcome.flaky]
        outcome.failures = grouped(failures)
        outcome.blocked = frozenset(case.id for case, cause in failures if cause.blocked)
        outcome.attempt.unexplained = [case for case, cause in failures if cause.curable]
        outcome.curable |= bool(outcome.attempt.unexplained)
        start = outcome.attempt.start
        blamed = start if start and not start.fault and outcome.faults.get("start") is Fault.PROJECT else None
        if blamed and not failures and not crashed_in_untested_code(blamed.result.output, self.code):
            # Its tests load it and pass, so more likely we started it the wrong way.
            outcome.faults["start"], outcome.curable = Fault.UNKNOWN, "build" in outcome.faults

    def _test_against_its_server(self, outcome: Outcome) -> None:
        bench, serve = self.bench, next((it for it in outcome.start_plan.steps if isinstance(it, Serve)), None)
        output = "\n".join(group.example for group in outcome.failures)
        if serve and shows("nobody_listens", output) and (ports := live_tests.ports_called(bench, self.code)):
            outcome.calls_its_server, outcome.curable, outcome.flaky = True, False, ()
            bench.needed("its server running while its tests call it")
            with live_tests.serving_at(bench, serve, ports):
                self._test(outcome, None)

    def _explain_silence(self, outcome: Outcome, suite: SuiteRun, proof: Proof) -> None:
        """The runner reported no test at all. Only a crash in the project's own code is surely its fault."""
        result = suite.result
        outcome.why_no_cases = (
            f"the run reached our limit on {result.stopped_by}" if result.stopped_by else error_line(result.output)
        )
        if result.ok:
            outcome.why_no_cases = "its test command succeeded, and reported no test that we could count"
        crashed = not (result.ok or result.stopped_by) and "Error" in error_line(result.output)
        check = Check(False, outcome.why_no_cases, result, None if crashed else Fault.UNKNOWN, symptom=suite.symptom)
        self._blame(outcome, "tests", check, proof)
        _follow_the_build(outcome, "tests")

    def _cures_nothing(self, outcome: Outcome, best: Outcome) -> bool:
        """Where only a few tests failed, run those first: the whole suite is worth its time only if one now passes."""
        failed = best.attempt.unexplained
        stops_alike = best.counts.passed and best.stage_errors == outcome.stage_errors
        is_few = bool(failed or best.faults) and len(failed) <= _MOST_RERUN and not any(it.unloaded for it in failed)
        if not is_few or (best.faults and not stops_alike):
            return False
        again = {case.id: case for case in self.runner.retest(failed, None, _planted_name()).cases} if failed else {}
        if not all(case.id in again and again[case.id].bad for case in failed):
            return False
        outcome.abandoned = outcome.curable = True
        outcome.attempt.unexplained = [again[case.id] for case in failed]
        return True

    def _confirm(self, outcome: Outcome, suite: SuiteRun, failed: Sequence[Case], best: Outcome | None) -> None:
        """One more short run: do the failures fail again, and does a test that must fail?"""
        outcome.planted = best.planted if best else "not_run"
        written = [file for file in self.code if file.test_cases]
        checks_nothing = written and not any(file.asserting_test_cases for file in written)  # so it earns nothing
        beside = _place_to_plant(suite) if outcome.planted == "not_run" and not checks_nothing else None
        if not (failed or beside) or suite.result.stopped_by:
            return
        name = _planted_name()
        again = self.runner.retest(failed, beside, name).cases
        passed = {case.id for case in again if case.outcome == "passed"}
        outcome.flaky = tuple(case.id for case in failed if case.id in passed)
        if beside:
            outcome.planted = _fate([case for case in again if name in case.id])


def _follow_the_build(outcome: Outcome, stage: StageName) -> None:
    """It may need what the build would have made. So it has the build's excuse, which is as good as that is."""
    if stage in outcome.faults and not (fault := outcome.faults.get("build", Fault.PROJECT)).is_the_projects:
        outcome.faults[stage] = fault
        outcome.unproven = outcome.unproven | {stage} if "build" in outcome.unproven else outcome.unproven - {stage}


def _planted_name() -> str:
    """New each time, so that no hook can know to let it fail."""
    return f"check_{secrets.token_hex(4)}"


def _place_to_plant(suite: SuiteRun) -> Case | None:
    """A test that passed, in the file with the fewest tests: it is surely collected, and quick to run again."""
    by_file: dict[str, list[Case]] = {}
    for case in (case for case in suite.cases if case.file not in _ONLY_TYPE_CHECKED):
        by_file.setdefault(case.file, []).append(case)
    sound = [cases for file, cases in by_file.items() if file and any(case.outcome == "passed" for case in cases)]
    smallest = min(sound, key=lambda cases: ("test" not in cases[0].file.lower(), len(cases)), default=[])
    return next((case for case in smallest if case.outcome == "passed"), None)


def _fate(planted: Sequence[Case]) -> Planted:
    if any(case.bad for case in planted):
        return "failed"
    return "passed" if any(case.outcome == "passed" for case in planted) else "not_run"
