"""The sub-projects' trials, side by side in the background. Each sandbox stays open, so that its app can be used."""

import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from vetrepo.ecosystems import ECOSYSTEMS, other
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.services import compose_hosts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import SkippedError
from vetrepo.inspector.orders import Orders
from vetrepo.inspector.trial import Trial, run_trial
from vetrepo.inspector.trial.attempt import TrialRunner
from vetrepo.masking import Mask
from vetrepo.records.code import CodeFile
from vetrepo.records.progress import Progress
from vetrepo.records.running import Project, Step
from vetrepo.sandbox import GIB, Command, Limits, Session, open_session
from vetrepo.settings import Settings
from vetrepo.source import Snapshot
from vetrepo.source.checkout import RestoredLink, restorations

_MOST_PROJECTS_RUN = 8
_AT_ONCE = min(2, os.cpu_count() or 1)  # under more load, tests time out that would have passed
_SHARE_OF_THE_TIME_LEFT = 0.7  # for one sub-project, while others still wait
_PATIENCE = range(5, 121)  # seconds for a single test


class Entrant(NamedTuple):
    project: Project
    code: Sequence[CodeFile]
    declared: Declared


@dataclass
class Trials:
    snapshot: Snapshot
    settings: Settings
    orders: Orders
    progress: Progress
    mask: Mask
    entrants: Sequence[Entrant]
    steps: list[Step]

    runners: dict[Project, TrialRunner] = field(default_factory=dict)  # of those whose sandbox opened
    _results: dict[Project, Future[Trial]] = field(init=False)
    _sandboxes: ExitStack | None = field(init=False)  # None once they have been closed
    _opening: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self._sandboxes = ExitStack()
        self._deadline = time.monotonic() + self.orders.timeout
        self._pool = ThreadPoolExecutor(_AT_ONCE, "trial")
        self._results = {it.project: self._pool.submit(self._run, it, place) for place, it in enumerate(self.entrants)}

    def of(self, project: Project) -> Trial:
        """Waits for it. Raises `UnavailableError` if it is not run."""
        return self._results[project].result()

    def another_runner(self, project: Project, purpose: str, seconds: float) -> TrialRunner:
        """In a new sandbox, with a cache of its own. Raises `UnavailableError`."""
        entrant = next(it for it in self.entrants if it.project == project)
        return self._runner(entrant, self._orders_for(project), seconds, purpose)

    def adopt(self, runner: TrialRunner, trial: Trial) -> None:
        """It takes the place of the sub-project's own."""
        project = runner.bench.project
        self.runners[project], self._results[project] = runner, Future()
        self._results[project].set_result(trial)

    def close(self) -> None:
        """A trial that is still under way fails at its next command."""
        with self._opening:
            sandboxes, self._sandboxes = self._sandboxes, None
        self._pool.shutdown(wait=False, cancel_futures=True)
        if sandboxes:
            sandboxes.close()

    def _run(self, entrant: Entrant, place: int) -> Trial:
        project, orders = entrant.project, self._orders_for(entrant.project)
        if place >= _MOST_PROJECTS_RUN:
            raise SkippedError(f"Only {_MOST_PROJECTS_RUN} sub-projects are run. Pick it with --only.")
        if (left := self._deadline - time.monotonic()) <= 0:
            raise SkippedError("The time ran out before its turn. Give more with --timeout.")
        others_wait = place + _AT_ONCE < min(len(self.entrants), _MOST_PROJECTS_RUN)
        self.runners[project] = self._runner(entrant, orders, left * (_SHARE_OF_THE_TIME_LEFT if others_wait else 1))
        return run_trial(self.runners[project], self.settings, self.mask, quick=orders.quick)

    def _runner(self, entrant: Entrant, orders: Orders, seconds: float, purpose: str = "") -> TrialRunner:
        project = entrant.project
        bench = Workbench(
            self._sandbox(f"{project.label} {purpose}".strip()),
            self.snapshot,
            project,
            deadline=time.monotonic() + seconds,
            steps=self.steps,
            progress=self.progress,
            install_command=orders.install_command,
            test_command=orders.test_command,
            patience=max(_PATIENCE[0], min(_PATIENCE[-1], int(orders.timeout / 10))),
        )
        runner = ECOSYSTEMS[project.ecosystem].runner(bench, entrant.code)
        return TrialRunner(bench, runner, entrant.code, entrant.declared, orders.runs_tests)

    def _orders_for(self, project: Project) -> Orders:
        orders = self.orders
        if not orders.run:
            raise SkippedError("We were asked only to read it.")
        largest = max((it.project for it in self.entrants), key=lambda it: (it.lines, it.ecosystem == other.NAME))
        if (project.ecosystem in other.RUN_BY_HAND) != (largest.ecosystem in other.RUN_BY_HAND):
            orders = replace(orders, install_command=None, test_command=None)  # they are meant for that one
        if project.ecosystem in other.RUN_BY_HAND and not (orders.install_command or orders.test_command):
            raise SkippedError("We do not know how to run this kind of project: give --test-command.")
        return orders

    def _sandbox(self, name: str) -> Session:
        settings = self.settings
        opening = open_session(
            settings,
            cache_key=f"{self.snapshot.cache_key} {name}",
            limits=Limits(memory_bytes=int(settings.memory_gib * GIB), disk_bytes=int(settings.disk_gib * GIB)),
            loopback_names=compose_hosts(self.snapshot),
            progress=self.progress,
        )
        with self._opening:
            if self._sandboxes is None:
                raise SkippedError("The assessment was stopped.")
            session = self._sandboxes.enter_context(opening)
        session.put_files(self.snapshot.working_copy())
        for restored in restorations(self.snapshot):
            if isinstance(restored, RestoredLink):
                session.run(Command(["ln", "-sfn", "--", restored.destination, restored.path]))
            else:
                session.put(restored.path, restored.data, executable=restored.executable)
        return session
