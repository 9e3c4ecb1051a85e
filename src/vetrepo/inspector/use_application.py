"""Start the whole application again, and use it as a person would."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from vetrepo.ecosystems.plan import Serve
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import whole_target
from vetrepo.records.use import UseFacts
from vetrepo.use.account import Account
from vetrepo.use.system import System

NAME = UseFacts.TOOL
subjects = whole_target

# In this order, since each may sign in with the accounts that those before it made.
WAYS: tuple[Callable[[System, list[Account]], UseFacts], ...] = ()

_SECONDS_TO_START = 300  # an attempt that is not the last one made has to be installed again
_BUDGET_SECONDS = 180


@contextmanager
def started(inspection: Inspection) -> Iterator[System]:
    """Every part that served a page in its trial. The system has no servers if none did."""
    parts = []
    for project in inspection.projects:
        with suppress(UnavailableError):
            best, runner = inspection.trial(project).best, inspection.trials.runners[project]
            if any(isinstance(step, Serve) for step in best.start_plan.steps):
                runner.bench.deadline = time.monotonic() + _SECONDS_TO_START + _BUDGET_SECONDS
                runner.return_to(best)
                parts.append((runner.bench, best.start_plan))
    system = System(
        inspection.snapshot, inspection.application, inspection.settings, inspection.mask, inspection.progress
    )
    with system.started(parts):
        system.deadline = time.monotonic() + _BUDGET_SECONDS
        yield system
