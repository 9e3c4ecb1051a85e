"""The project's own tests, run with its own command: how many pass, and whose fault the rest are."""

from collections import Counter
from typing import Any

from vetrepo.code.languages import LONG_TAIL
from vetrepo.ecosystems.ecosystem import SuiteRun
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection, lines_by_role
from vetrepo.inspector.tool import Observation, each_project
from vetrepo.inspector.trial import Trial
from vetrepo.records.code import CodeFile
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.running import Counts, Fault, Project, Stage, Status
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.source import Snapshot
from vetrepo.text import counted

NAME = SuiteFacts.TOOL
subjects = each_project

_MOST_LISTED = 20
_STATUS_OF = {
    Status.PASSES: EvidenceStatus.OK,
    Status.PASSES_WITH_HELP: EvidenceStatus.OK,
    Status.FAILS: EvidenceStatus.PROBLEM,
    Status.NO_REAL_TESTS: EvidenceStatus.PROBLEM,
    Status.UNDETERMINED: EvidenceStatus.NOT_MEASURED,
}
Verdict = tuple[TestOutcome, Stage]


def examine(inspection: Inspection, subject: Project) -> Observation:
    files = inspection.files_of(subject)
    tests = [file for file in files if _holds_tests(file)]
    details: dict[str, Any] = {}
    watchers: Counter[str] = Counter()
    try:
        trial = inspection.trial(subject)
    except UnavailableError as error:
        outcome, stage = _not_run(str(error), Fault.ENVIRONMENT) if tests else _no_tests(inspection.snapshot, subject)
    else:
        if trial.best.crash:
            raise trial.best.crash
        if suite := trial.best.attempt.suite:
            (outcome, stage), details = _judged_run(trial, suite, bool(tests)), _details(trial, suite)
            rows = (case for case in suite.cases if case.id in trial.best.source_tests)
            watchers.update({case.id.partition("[")[0]: case.file for case in rows}.values())
        elif tests:
            outcome, stage = _never_started(trial)
        else:
            outcome, stage = _no_tests(inspection.snapshot, subject)
        stage = stage.model_copy(update={"steps": tuple(trial.best.log.steps.get("tests", ()))})
    facts = SuiteFacts(
        project=subject,
        outcome=outcome,
        stage=stage,
        files_found=len(tests),
        written_tests=sum(file.test_cases for file in tests),
        asserting_tests=sum(max(0, file.asserting_test_cases - watchers[file.path]) for file in tests),
        test_lines=lines_by_role(files)[Role.TEST],
        **details,
    )
    return Observation(_STATUS_OF[stage.status], stage.summary, facts)


def _holds_tests(file: CodeFile) -> bool:
    """Rust keeps tests beside the code. In a language that we have no grammar for, we cannot count them."""
    if file.role is Role.TEST:
        return bool(file.test_cases) or file.language in LONG_TAIL
    return file.role is Role.PRODUCT and file.language == "rust" and bool(file.test_cases)


def _not_run(reason: str, fault: Fault, *, unproven: bool = False) -> Verdict:
    return TestOutcome.NOT_RUN, Stage(status=Status.UNDETERMINED, summary=reason, fault=fault, unproven=unproven)


def _could_not_start(reason: str, fault: Fault, *, unproven: bool = False) -> Verdict:
    if fault.is_the_projects:
        return TestOutcome.BROKEN, Stage(status=Status.FAILS, summary=f"Its tests cannot start: {reason}", fault=fault)
    return _not_run(f"We could not run its tests: {reason}", fault, unproven=unproven)


def _no_tests(snapshot: Snapshot, project: Project) -> Verdict:
    """A published release often leaves its tests out."""
    if snapshot.has(project.file("PKG-INFO")) and not snapshot.origin.commit:
        summary = "This release ships no tests: any that it has are not in what we were given. Ask for the repository."
        return TestOutcome.NONE, Stage(status=Status.UNDETERMINED, summary=summary, fault=Fault.INCOMPLETE_COPY)
    return TestOutcome.NONE, Stage(status=Status.NO_REAL_TESTS, summary="It has no tests.")


def _never_started(trial: Trial) -> Verdict:
    best = trial.best
    if not best.attempt.install.ok:
        return _could_not_start("it did not install.", best.faults["install"], unproven="install" in best.unproven)
    reason = "It has tests, and we found no command that runs them. Give one with --test-command."
    return _not_run(reason, Fault.UNKNOWN, unproven=True)


def _judged_run(trial: Trial, suite: SuiteRun, tests_are_written: bool) -> Verdict:
    best, counts = trial.best, trial.best.counts
    failures = [group for group in best.failures if not group.blocked]
    if not suite.cases and not tests_are_written and suite.result.exit_code in (0, 5):  # 5 is pytest's "found none"
        return TestOutcome.NONE, Stage(status=Status.NO_REAL_TESTS, summary="Its test command finds no tests.")
    if not suite.cases:
        return _could_not_start(best.why_no_cases, best.faults["tests"], unproven="tests" in best.unproven)
    if not (counts.passed or counts.failed) and not all(case.scaffold for case in suite.cases):
        if group := next(iter(failures or best.failures), None):
            return _could_not_start(f"they {group.cause}.", group.fault, unproven=group.fault is Fault.UNKNOWN)
        return TestOutcome.NONE, Stage(status=Status.NO_REAL_TESTS, summary="Every one of its tests is skipped.")

    outcome, summary = TestOutcome.FAILED if failures else TestOutcome.PASSED, _tally(counts)
    if best.planted == "passed":
        summary += " A test that we planted to fail passed too, so this suite cannot fail."
        return outcome, Stage(status=Status.NO_REAL_TESTS, summary=summary, fault=Fault.PROJECT)
    if all(case.scaffold for case in suite.cases):
        return outcome, Stage(status=Status.NO_REAL_TESTS, summary=f"{summary} A project generator wrote them all.")
    if failures:
        fault = next((group.fault for group in failures if group.fault.is_the_projects), failures[0].fault)
        return outcome, Stage(status=Status.FAILS, summary=summary, fault=fault)
    if suite.result.stopped_by:
        summary += f" Then the run reached our limit on {suite.result.stopped_by}."
    return outcome, Stage(status=trial.passing_status("tests"), summary=summary)


def _tally(counts: Counts) -> str:
    others = (
        (counts.failed, "failed"),
        (counts.errors, "had errors"),
        (counts.blocked, "blocked by our environment"),
        (counts.skipped, "skipped"),
    )
    return ", ".join([f"{counted(counts.passed, 'test')} passed", *(f"{n:,} {word}" for n, word in others if n)]) + "."


def _details(trial: Trial, suite: SuiteRun) -> dict[str, Any]:
    best = trial.best
    skips = Counter(case.message or "no reason given" for case in suite.cases if case.outcome == "skipped")
    return {
        "counts": best.counts,
        "command": suite.command,
        "seconds": round(suite.result.seconds, 1),
        "finished": suite.result.stopped_by is None,
        "planted_test": best.planted,
        "failures": best.failures[:_MOST_LISTED],
        "flaky": best.flaky,
        "skip_reasons": dict(skips.most_common(_MOST_LISTED)),
        "known_failures": sum(case.known_failure for case in suite.cases),
        "source_tests": len(best.source_tests),
        "scaffold_tests": sum(case.scaffold for case in suite.cases),
        "files_run": len({case.file for case in suite.cases if case.file and not case.unloaded}),
        "files_not_loaded": sorted({case.file or case.id for case in suite.cases if case.unloaded}),
    }
