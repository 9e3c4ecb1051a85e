"""Which test file runs which JavaScript, and what chosen test files make of an edit."""

import posixpath
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from vetrepo.code.mutation import Source
from vetrepo.ecosystems.ecosystem import LOADING, Case, Reach, Reaction
from vetrepo.ecosystems.editing import edited
from vetrepo.ecosystems.node import marks, probes
from vetrepo.ecosystems.node.alarms import FAILED_CHECK, alarm_of
from vetrepo.ecosystems.node.built_copies import loads_a_copy
from vetrepo.ecosystems.node.suite import Suite
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import MIB, PROJECT

_LEAST_PATIENCE = 5
_PROBES = (
    f"--require {probes.FOLDER}/preload.js --require {probes.FOLDER}/strength.js"  # the second builds on the first
)


class NodeMutationRunner:
    def __init__(self, suite: Suite) -> None:
        self._suite, self._bench = suite, suite.bench
        self._product: frozenset[str] = frozenset()
        self._patience = suite.bench.patience

    def reach(self, sources: Sequence[Source], tests: Sequence[Case], seconds: float) -> Reach:
        session, suite = self._bench.session, self._suite
        session.put(marks.REACHED, b"")
        with self._editing("measure coverage", marks.marked(sources), seconds, {}) as bench:
            run = Suite(bench, suite.commands, suite.test_files, suite.spelled_out).run()
        if run is None or run.result.stopped_by:
            raise UnavailableError("The run that measures coverage did not finish.")
        self._product = frozenset(source.path for source in sources)
        self._patience = min(self._patience, _LEAST_PATIENCE + round(run.result.seconds))

        files_of = marks.read_marks(session.get(marks.REACHED, 256 * MIB) or b"", sources)
        ran_product = {frozenset(files) for statements in files_of.values() for files in statements.values()}
        ids_of = {files: _ids_in(files, run.cases) for files in ran_product}
        self._refuse_copies(run.cases, frozenset().union(*ids_of.values()))
        return Reach(
            run.cases,
            {path: {each: ids_of[frozenset(files)] for each, files in ran.items()} for path, ran in files_of.items()},
        )

    def run(
        self, purpose: str, edits: Mapping[str, bytes], tests: Sequence[Case], seconds: float, *, to_the_end: bool
    ) -> Reaction:
        with self._editing(purpose, edits, seconds, {} if to_the_end else {"VETREPO_STOP_AT": FAILED_CHECK}) as bench:
            run = replace(self._suite, bench=bench).run_again(tests, None, "no test is planted")
        cases, ids = {case.id: case for case in run.cases}, [case.id for case in tests]
        alarms = {id_: alarm_of(cases[id_], self._product) for id_ in ids if id_ in cases and cases[id_].bad}
        timed_out = run.result.stopped_by == "time"
        if not (alarms or timed_out) and (not run.result.ok or any(case.bad for case in run.cases)):
            # A file that does not load, or does not end, is reported in place of its tests.
            hung = any(case.hung for case in run.cases)
            alarms = {id_: "hang" if hung else "crash" for id_ in ids if id_ not in cases}
        passed = frozenset(id_ for id_ in ids if id_ in cases and cases[id_].outcome == "passed")
        return Reaction(passed, alarms, timed_out)

    @contextmanager
    def _editing(
        self, purpose: str, edits: Mapping[str, bytes], seconds: float, env: Mapping[str, str]
    ) -> Iterator[Workbench]:
        """A workbench for one run on edited files, with our probe attached and less time to spend."""
        bench, first_step = self._bench, len(self._bench.steps)
        options = f"{bench.env.get('NODE_OPTIONS', '')} {_PROBES}"
        env = {**bench.env, **env, "NODE_OPTIONS": options}
        with edited(bench.session, {path: _without_type_checks(path, text) for path, text in edits.items()}):
            yield replace(bench, env=env, deadline=time.monotonic() + seconds, patience=self._patience)
        bench.steps[first_step:] = [step.model_copy(update={"purpose": purpose}) for step in bench.steps[first_step:]]

    def _refuse_copies(self, cases: Sequence[Case], ran_product: frozenset[str]) -> None:
        passed = [case for case in cases if case.outcome == "passed"]
        idle = [case.file for case in passed if case.id not in ran_product]
        elsewhere = {file for file in set(idle) if loads_a_copy(self._bench.snapshot, self._bench.project, file)}
        if 2 * sum(file in elsewhere for file in idle) > len(passed):
            raise UnavailableError(f"Its tests load a built copy, not the source: see {min(elsewhere)}.")


def _ids_in(test_files: frozenset[str], cases: Sequence[Case]) -> frozenset[str]:
    """Where we cannot tell which file ran a statement, or which file a test is in, any test may have."""
    known = {f"{PROJECT}/{case.file}" for case in cases if case.file}
    if not test_files <= known:
        return frozenset([LOADING, *(case.id for case in cases)])
    return frozenset(case.id for case in cases if f"{PROJECT}/{case.file}" in test_files or not case.file)


def _without_type_checks(path: str, text: bytes) -> bytes:
    """A compiler that rejects the edit is not a test that notices it."""
    if posixpath.splitext(path)[1] not in (".ts", ".tsx", ".mts", ".cts"):
        return text
    return re.sub(rb"\A(#!.*\n)?", rb"\1// @ts-nocheck\n", text, count=1)
