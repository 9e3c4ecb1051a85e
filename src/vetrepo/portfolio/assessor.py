"""Assess in a process apart, so that a crash, a hang or a cancellation costs one repository and nothing else."""

import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from typing import IO

from vetrepo.portfolio.child import GRACE_SECONDS
from vetrepo.programs import APART, end_with_descendants
from vetrepo.records.portfolio import Assignment, Outcome
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.text import one_line

# -P: the working folder may be a target's, and nothing in it is to be imported.
_COMMAND = (sys.executable, "-P", "-c", "from vetrepo.portfolio.child import serve; serve()")
_USES = 50  # a process is kept, since starting one costs more than reading a small project; but not for ever
_RUNS = 3  # at most, each with the whole timeout: the submission's own tests, and two tries at the reviewer's
SPARE_SECONDS = 3600.0  # for all that the timeout does not cover: cloning, reading, a model


class Assessor:
    """Takes one assignment at a time. `close` may come from any thread, and is final."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._closed = False
        self._changing = threading.Lock()

    def assess(self, assignment: Assignment, progress: Progress = silent) -> Outcome:
        with self._changing:
            if self._closed:
                return Outcome(problem="It was stopped.")
            if self._child and not self._child.is_fit():
                self._child.end()
                self._child = None
            child = self._child = self._child or _Child()
        terms = assignment.terms
        return child.ask(assignment, terms.timeout * (_RUNS if terms.reviewer_tests else 1) + SPARE_SECONDS, progress)

    def close(self) -> None:
        """Returns once no process is left."""
        with self._changing:
            self._closed = True
            if self._child:
                self._child.end()


class _Child:
    def __init__(self) -> None:
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process
        self._process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            **APART,
        )
        assert self._process.stdin and self._process.stdout
        self._requests: IO[bytes] = self._process.stdin
        self._replies: IO[bytes] = self._process.stdout
        self._uses = 0

    def is_fit(self) -> bool:
        return self._uses < _USES and not self._requests.closed and self._process.poll() is None

    def ask(self, assignment: Assignment, seconds: float, progress: Progress) -> Outcome:
        self._uses += 1
        overdue = threading.Event()

        def give_up() -> None:
            overdue.set()
            self.end()

        timer = threading.Timer(seconds, give_up)
        timer.daemon = True
        timer.start()
        try:
            with suppress(OSError, ValueError):  # it has died or been ended; then its output ends too
                self._requests.write(json.dumps(assignment.model_dump(mode="json")).encode() + b"\n")
                self._requests.flush()
            while (line := self._replies.readline()).endswith(b"\n"):
                if "outcome" in (reply := json.loads(line)):
                    return Outcome.model_validate(reply["outcome"])
                progress(Update(**reply["update"]))
        finally:
            timer.cancel()
        self.end()
        if overdue.is_set():
            return Outcome(problem=f"It was still not done after {seconds:,.0f} seconds. Assess it alone to see why.")
        return Outcome(problem=f"The process that assessed it died ({self._last_words()}). It may have lacked memory.")

    def end(self) -> None:
        with suppress(OSError):
            self._requests.close()
        try:
            self._process.wait(GRACE_SECONDS + 5)
        except subprocess.TimeoutExpired:
            end_with_descendants(self._process.pid)
            self._process.wait()

    def _last_words(self) -> str:
        self._complaints.seek(0)
        lines = self._complaints.read()[-2000:].decode(errors="replace").strip().splitlines()
        code = self._process.returncode
        return one_line(lines[-1]) if lines and code > 0 else f"exit status {code}"
