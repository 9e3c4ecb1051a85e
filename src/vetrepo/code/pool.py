"""Spreads files over worker processes, so that a crash or a hang costs one file.

`multiprocessing` does not fit: forking is unsafe in a caller that has threads, spawning runs the caller's script a
second time, and neither says which task killed a worker. So each worker is a plain subprocess, driven by one thread.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from vetrepo.code.reading import ParserFailure, Reading
from vetrepo.errors import UnavailableError
from vetrepo.programs import APART

Request = tuple[str, bool, bool, bool]  # the arguments of `worker.read_file`
Receiver = Callable[[int, Reading | str], None]  # a request's position, and its reading or the reason for none
Batch = Sequence[tuple[int, Request]]

SECONDS_PER_BATCH = 30.0
WORKER = "from vetrepo.code.worker import serve; serve()"
_BATCH = 16
_MOST_WORKERS = 64


def read_all(requests: Sequence[Request], jobs: int, receive: Receiver) -> None:
    """`receive` is called once for each request, from several threads and in no set order."""
    # A batch takes every nth request, so that neighbours of like size go to different workers.
    count = max(jobs, -(-len(requests) // _BATCH))
    numbered = list(enumerate(requests))
    batches: deque[Batch] = deque(numbered[first::count] for first in range(min(count, len(requests))))
    drivers = [_Driver(batches, receive) for _ in range(min(jobs, len(batches), _MOST_WORKERS))]
    try:
        for driver in drivers:
            driver.start()
        while busy := [driver for driver in drivers if driver.is_alive()]:
            busy[0].join(0.2)
            for driver in busy:
                driver.end_if_stuck()
    finally:
        for driver in drivers:
            driver.cancel()
        for driver in filter(_Driver.is_alive, drivers):
            driver.join()
    for driver in drivers:
        if driver.failure:
            raise driver.failure


class _Driver(threading.Thread):
    """Feeds one worker, and replaces it when it dies."""

    def __init__(self, batches: deque[Batch], receive: Receiver) -> None:
        super().__init__(daemon=True)
        self.failure: Exception | None = None
        self._batches = batches
        self._receive = receive
        self._worker: subprocess.Popen[bytes] | None = None
        self._changing = threading.Lock()  # held while a worker starts or ends, so that `cancel` never misses one
        self._cancelled = False
        self._deadline = float("inf")

    def run(self) -> None:
        try:
            while batch := self._next_batch():
                self._work_through(batch)
        except Exception as error:
            self.failure = error
        finally:
            self._end_worker()

    def end_if_stuck(self) -> None:
        if (worker := self._worker) and time.monotonic() > self._deadline:
            worker.kill()

    def cancel(self) -> None:
        with self._changing:
            self._cancelled = True
            if self._worker:
                self._worker.kill()
                self._worker.wait()

    def _next_batch(self) -> Batch | None:
        with suppress(IndexError):
            return None if self._cancelled else self._batches.popleft()
        return None

    def _work_through(self, batch: Batch) -> None:
        """If the worker dies, each file is tried again by itself, to find the one at fault."""
        worker = self._worker or self._start_worker()
        assert worker.stdin and worker.stdout
        self._deadline = time.monotonic() + SECONDS_PER_BATCH
        try:
            pickle.dump([request for _, request in batch], worker.stdin)
            worker.stdin.flush()
            answers = pickle.load(worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            stuck = time.monotonic() > self._deadline
            self._end_worker()
            if len(batch) > 1:
                self._batches.extend([numbered] for numbered in batch)
                return
            crash = ParserFailure("the parser crashed on it")
            answers = [f"not parsed within {SECONDS_PER_BATCH:g} seconds" if stuck else crash]
        finally:
            self._deadline = float("inf")
        for (position, _), answer in zip(batch, answers, strict=True):
            self._receive(position, answer)

    def _start_worker(self) -> subprocess.Popen[bytes]:
        try:
            with self._changing:
                if self._cancelled:
                    raise EOFError
                self._worker = worker = _spawn()
            assert worker.stdout
            pickle.load(worker.stdout)  # its greeting: from here on, a death is the fault of a file
        except (EOFError, OSError, pickle.UnpicklingError):
            raise UnavailableError(
                f"The code reader did not start under {sys.executable}. Reinstall vetrepo."
            ) from None
        return worker

    def _end_worker(self) -> None:
        with self._changing:
            if worker := self._worker:
                with suppress(OSError), worker:  # leaving closes the pipes and waits
                    worker.kill()
                self._worker = None


def _spawn() -> subprocess.Popen[bytes]:
    # The current folder may be the target, whose modules must never be imported.
    here = Path.cwd()
    folders = [folder for folder in sys.path if Path(folder).is_absolute() and Path(folder) != here]
    # What the worker needs is named outright, in case it does lie in the current folder.
    specs = (find_spec("vetrepo"), find_spec("tree_sitter"))
    folders += [str(Path(spec.origin).parents[1]) for spec in specs if spec and spec.origin]
    return subprocess.Popen(
        [sys.executable, "-P", "-S", "-c", WORKER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(folders)},
        **APART,
    )
