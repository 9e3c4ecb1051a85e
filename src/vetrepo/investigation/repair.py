"""Set-up repair: a proposed plan is run as any attempt is, unless it brings code or changes the project's."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from vetrepo.ecosystems.ecosystem import Check, Runner
from vetrepo.ecosystems.executor import execute
from vetrepo.ecosystems.plan import Export, Plan, Run, Serve, Write
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.inspector import Inspection
from vetrepo.inspector.trial import Trial
from vetrepo.investigation.proposal import objection
from vetrepo.records.files import Role
from vetrepo.records.investigation import Proposal
from vetrepo.records.running import Project, Setup
from vetrepo.sandbox import Result

SECONDS = 600
_ORIGIN = "a model's plan"


def repair(
    inspection: Inspection, project: Project, proposal: Proposal, opened: Callable[[Workbench], None] = lambda _: None
) -> tuple[bool, str]:
    """Whether it started, and what happened. If so, this attempt becomes the project's best."""
    before = inspection.trial(project)
    if (start := before.best.attempt.start) and start.ok:
        return False, "Refused: that part starts already."
    if why := objection(proposal, inspection.snapshot, project, inspection.declared(project)):
        return False, f"Refused: {why}"
    trial_runner = inspection.trials.another_runner(project, "repair", SECONDS)
    opened(trial_runner.bench)
    own = [it.path for it in inspection.index.files if it.role in (Role.PRODUCT, Role.TEST)]
    planned: Any = _PlannedRunner(trial_runner.runner, trial_runner.bench, proposal, own)
    trial_runner = replace(trial_runner, runner=planned, runs_tests=False)
    chosen = proposal.model_dump(include={"runtime", "services"}, exclude_defaults=True)
    outcome = trial_runner.attempt(before.best.attempt.setup.model_copy(update={"reason": _ORIGIN, **chosen}), None)
    start = outcome.attempt.start
    if not (start and start.ok):
        trial_runner.bench.session.close()
        failed = start or outcome.attempt.install
        return False, f"It did not start: {failed.why}\n{failed.result.output[-3000:]}"
    inspection.trials.adopt(trial_runner, Trial(outcome, [*before.summaries, outcome.summary()]))
    return True, f"It started: {start.summary}."


@dataclass
class _PlannedRunner:
    """Our own install, the plan's preparations, our own build, and the plan's server."""

    ours: Runner
    bench: Workbench
    proposal: Proposal
    own_code: Sequence[str]
    _is_installed: bool = False
    _failure: Check | None = None

    def install(self, setup: Setup) -> Check:
        check = self.ours.install(setup)
        self._is_installed = check.ok
        if check.ok or not self.proposal.commands:
            return check
        self.bench.needed("an install that a model found", workaround=True)
        return Check(True, f"by {_ORIGIN}", check.result)

    def packages(self) -> dict[str, str]:
        return self.ours.packages() if self._is_installed else {}

    def build(self) -> Check | None:
        """Only our own build can show that it builds."""
        bench, plan, before = self.bench, self.proposal, self._code()
        files = [Write(path=path, text=text, change=f"wrote {path}") for path, text in plan.files.items()]
        commands = [Run(command=it, purpose="prepare it", downloads=True, source=_ORIGIN) for it in plan.commands]
        check = execute(bench, Plan.of(*files, Export(variables=plan.variables), *commands))
        self._failure = check if check and not check.ok else None
        if changed := [path for path, text in self._code().items() if text != before[path]]:
            self._failure = Check(False, f"it was refused, since it changed {changed[0]}", Result(None, "", 0))
        return self.ours.build() if self._is_installed and not self._failure else None

    def start(self) -> Check | None:
        self.bench.needed("a set-up that a model found", workaround=True)
        return self._failure or execute(self.bench, Plan.of(Serve(command=self.proposal.serve, source=_ORIGIN)))

    def _code(self) -> dict[str, bytes | None]:
        return {path: self.bench.session.get(posixpath.normpath(path)) for path in self.own_code}
