"""A second look at a suite that ran: do the tests that it switches off fail, and do some only watch the source?"""

import posixpath
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from vetrepo.code.mutation import read_sources
from vetrepo.ecosystems.ecosystem import Case, SuiteRun, SwitchesTestsOn
from vetrepo.ecosystems.editing import edited
from vetrepo.inspector.trial.attempt import TrialRunner
from vetrepo.inspector.trial.causes import cause_of
from vetrepo.inspector.trial.harmless import harmlessly_edited
from vetrepo.inspector.trial.outcome import Outcome
from vetrepo.inspector.trial.proof import Proof, watching
from vetrepo.inspector.trial.switches import EXPECTS_TO_FAIL, switched_on
from vetrepo.records.files import Role
from vetrepo.records.running import CauseKind

_A_FEW = 0.02  # of the tests; so few cannot move the score by much, and are not worth a run
_LEAST_SECONDS = 60
_FOR_ANOTHER_PLATFORM = r"(?i)\bwin|mac|darwin|os ?x|bsd|posix|unix|linux|pypy|python ?[<>=23]|platform"
_KNOWS_OF_PLATFORMS = (
    r"\b(?:sys|process)\.platform|\bos\.name|\bplatform\.\w+\(|version_info|\b(?:winreg|msvcrt|windll)\b"
)
_LOOKS_AT_CODE = re.compile(r"\.__file__|getsource|__code__|\bdis\.\w+\(|\bast\.(?:parse|dump)\(|createHash\(")
_LOOKS_AT_FILES = re.compile(r"\b(?:open|read_text|read_bytes|l?stat|getsize|getmtime|readFile)(?:Sync)?\(")


def take(trial_runner: TrialRunner, best: Outcome) -> None:
    """Raises `UnavailableError` if the attempt cannot be set up again."""
    suite = best.attempt.suite
    if not (suite and suite.cases) or suite.result.stopped_by or best.planted == "passed":
        return
    if not trial_runner.bench.test_command:  # what the user's own command leaves out is the user's choice
        known = {case.id: case for case in _failing_when_on(trial_runner, best, suite)}
        cases = {case.id: case for case in suite.cases} | known
        best.attempt.suite = replace(suite, cases=tuple(cases.values())) if known else suite
    best.source_tests = _watching_the_source(trial_runner, best, suite)


def _failing_when_on(trial_runner: TrialRunner, best: Outcome, suite: SuiteRun) -> Iterator[Case]:
    with watching(trial_runner.proof(best)) as proof:
        forced = _run_switched_on(trial_runner, best, suite)
    reasons = {case.id: case.message for case in suite.cases}
    for case in forced:
        if not case.bad or case.unloaded or _is_for_elsewhere(reasons.get(case.id, ""), proof):
            continue
        cause = cause_of(case, "", proof)
        if cause.fault.is_the_projects and cause.kind in (CauseKind.ASSERTION, CauseKind.ERROR):
            yield Case(case.id, case.file, "skipped", "fails when switched on", known_failure=True)


def _is_for_elsewhere(reason: str, proof: Proof) -> bool:
    return bool(re.search(_FOR_ANOTHER_PLATFORM, reason)) and proof.product_says(_KNOWS_OF_PLATFORMS)


def _run_switched_on(trial_runner: TrialRunner, best: Outcome, suite: SuiteRun) -> Sequence[Case]:
    """The results of the tests that were off."""
    ran = [case for case in suite.cases if case.outcome != "skipped" or case.known_failure]
    written = sum(file.test_cases for file in trial_runner.code)
    off = len(suite.cases) - len(ran)
    if isinstance(trial_runner.runner, SwitchesTestsOn):
        unreported = written - len({case.id.partition("[")[0] for case in suite.cases})
        if any(case.unloaded for case in ran):  # its tests are unreported, and already count as failing
            unreported = 0
        if max(off, unreported) <= _A_FEW * len(ran):
            return ()
        with _one_more_run(trial_runner, best, suite):
            return trial_runner.runner.run_the_rest(ran).cases

    texts = {
        file.path: trial_runner.bench.snapshot.read_text(file.path) for file in trial_runner.code if file.test_cases
    }
    changed = {path: switched_on(path, text) for path, text in texts.items()}
    edits = {path: text.encode() for path, (text, switches) in changed.items() if switches}
    if not edits or max(off, sum(switches for _, switches in changed.values())) <= _A_FEW * len(ran):
        return ()
    inverted = {path for path in edits if EXPECTS_TO_FAIL.search(texts[path])}  # there, a failure is reported as a pass
    settled = {case.id for case in ran if case.bad or case.file not in inverted}
    with _one_more_run(trial_runner, best, suite), edited(trial_runner.bench.session, edits):
        again = trial_runner.runner.retest(
            [case for case in suite.cases if case.file in edits], None, "nothing is planted"
        )
    return [case for case in again.cases if case.id not in settled]


def _watching_the_source(trial_runner: TrialRunner, best: Outcome, suite: SuiteRun) -> frozenset[str]:
    """Tests of the source's hash, size, date, text or bytecode. Reading suspects them, and a harmless edit tells."""
    read = trial_runner.bench.snapshot.read_text
    product = [file.path for file in trial_runner.code if file.role is Role.PRODUCT]
    names = {posixpath.basename(path) for path in product} | {f"*{posixpath.splitext(path)[1]}" for path in product}
    suspects = [file for file in trial_runner.code if file.role is Role.TEST and _looks_at(read(file.path), names)]
    files, in_a_helper = {file.path for file in suspects}, any(not file.test_cases for file in suspects)
    tests = [case for case in suite.cases if case.outcome == "passed" and (in_a_helper or case.file in files)]
    if len(tests) <= _A_FEW * len(suite.cases):
        return frozenset()
    with _one_more_run(trial_runner, best, suite) as seconds:
        sources = read_sources({path: read(path) for path in product}, _LEAST_SECONDS)
        edits = {source.path: harmlessly_edited(source, source.mutants) for source in sources if source.mutants}
        reaction = trial_runner.runner.mutation_runner().run(
            "make harmless edits", edits, tests, seconds, to_the_end=True
        )
    return frozenset(id_ for id_, alarm in reaction.alarms.items() if alarm == "check")


def _looks_at(text: str, product_files: set[str]) -> bool:
    if _LOOKS_AT_CODE.search(text):
        return True
    return bool(_LOOKS_AT_FILES.search(text)) and not product_files.isdisjoint(re.findall(r"[\w*.-]+(?=[\"'`])", text))


@contextmanager
def _one_more_run(trial_runner: TrialRunner, best: Outcome, suite: SuiteRun) -> Iterator[float]:
    """On the best set-up, for about as long as the suite took."""
    trial_runner.return_to(best)
    bench, deadline = trial_runner.bench, trial_runner.bench.deadline
    bench.deadline = min(deadline, time.monotonic() + max(_LEAST_SECONDS, 1.5 * suite.result.seconds))
    try:
        yield bench.seconds_left
    finally:
        bench.deadline = deadline
