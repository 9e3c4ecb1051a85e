"""Start the whole application again, and use it as a person would."""

import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.progress import Update
from vetrepo.records.running import PartRole
from vetrepo.records.use import UseFacts
from vetrepo.rules.use import what_works
from vetrepo.use import commands, database, operations, pages
from vetrepo.use.account import Account
from vetrepo.use.merging import each_once
from vetrepo.use.system import System

NAME = UseFacts.TOOL
subjects = whole_target

# In this order, since each may sign in with the accounts that those before it made.
WAYS: tuple[Callable[[System, list[Account]], UseFacts], ...] = (operations.use, pages.use, database.use)

_SECONDS_TO_START = 300  # an attempt that is not the last one made has to be installed again
_BUDGET_SECONDS = 180


def prepare(inspection: Inspection) -> None:
    pages.fetch_ahead(_system_of(inspection))


def examine(inspection: Inspection, subject: None) -> Observation | None:
    """None if there is nothing to use."""
    model = inspection.application
    is_application = any(it.role is PartRole.APPLICATION for it in inspection.projects) or model.routes or model.pages
    if not inspection.orders.run:
        return not_measured("We were asked only to read it.") if is_application else None
    with started(inspection) as system:
        facts = _used(system)
    if not (is_application and system.servers):
        facts += _examples_followed(inspection)
    if what_works(facts) or facts.tables or facts.sightings:
        return observed(facts)
    if system.servers:
        return not_measured("It started, and we could try none of its pages or operations.", facts)
    return not_measured("It was not seen to start, so we could not use it.") if is_application else None


def observed(facts: UseFacts) -> Observation:
    figures = what_works(facts)
    summary = f"We used it: {figures}." if figures else "We tried its data, and none of its pages or operations."
    return Observation(EvidenceStatus.PROBLEM if facts.sightings else EvidenceStatus.OK, summary, facts)


def _used(system: System) -> UseFacts:
    facts, accounts = UseFacts(), list[Account]()
    if system.servers:
        system.progress(Update("Using the application"))
        pages.start_ahead(system)
    for way in WAYS:
        try:
            facts += way(system, accounts)
        except Exception:  # one way's slip must not cost the others
            facts += UseFacts(crashed=(traceback.format_exc(),))
    return each_once(facts + UseFacts(out_of_time=system.seconds_left <= 0))


def _examples_followed(inspection: Inspection) -> UseFacts:
    """Of the main part, if it is a tool or a library that installed."""
    for project in (it for it in inspection.projects[:1] if it.ecosystem in ("python", "node")):
        with suppress(UnavailableError):
            best, runner = inspection.trial(project).best, inspection.trials.runners[project]
            if project.role is not PartRole.APPLICATION and best.attempt.install.ok:
                runner.bench.deadline = time.monotonic() + _SECONDS_TO_START
                runner.return_to(best)
                return commands.use(runner.bench, inspection.mask)
    return UseFacts()


@contextmanager
def started(inspection: Inspection) -> Iterator[System]:
    """Every part that served a page in its trial. The system has no servers if none did."""
    parts = []
    for project in inspection.projects:
        with suppress(UnavailableError):
            best, runner = inspection.trial(project).best, inspection.trials.runners[project]
            if best.serves:
                runner.bench.deadline = time.monotonic() + _SECONDS_TO_START + _BUDGET_SECONDS
                parts.append((runner.bench, runner.ready_for_use(best)))
    system = _system_of(inspection)
    with system.started(parts):
        system.deadline = time.monotonic() + _BUDGET_SECONDS
        yield system


def _system_of(inspection: Inspection) -> System:
    return System(
        inspection.snapshot, inspection.application, inspection.settings, inspection.mask, inspection.progress
    )
