"""Run a saved assessment's journeys on another version of the project, to see whether a fix is real."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from vetrepo.errors import InputError
from vetrepo.inspector import Inspection, Orders, use_application
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.investigation.repair import repair
from vetrepo.records.assessment import Assessment
from vetrepo.records.evidence import facts_in
from vetrepo.records.journey import FollowExample, Journey
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.use import UseFacts
from vetrepo.settings import Settings
from vetrepo.source import open_target
from vetrepo.use import driver
from vetrepo.use.system import System


@dataclass(frozen=True)
class Replayed:
    subject: str
    result: Literal["sound", "fault", "not reached"]
    journey: Journey


def replay(
    saved: Assessment, target: str | os.PathLike[str], ref: str | None, settings: Settings, progress: Progress = silent
) -> list[Replayed]:
    """Raises `InputError`."""
    if not (journeys := list(_journeys(saved))):
        raise InputError(
            "That assessment holds no journey: using the application showed no fault, or --no-code was given."
        )
    with open_target(target, ref=ref, settings=settings, progress=progress) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(runs_tests=False), progress)
        mask = inspection.mask = masker(inspection)
        with mask.errors(), inspection.closing:
            plans = saved.investigation.plans if saved.investigation else {}
            for project in (it for it in inspection.projects if it.label in plans):
                repair(inspection, project, plans[project.label])  # under the same rules, and only if ours fail
            with use_application.started(inspection) as system:
                return [_replayed(system, *it) for it in journeys]


def _replayed(system: System, subject: str, journey: Journey) -> Replayed:
    system.progress(Update(f"Replaying {subject}"))
    seen = system.mask(driver.run(system, journey))
    return Replayed(subject, seen.verdict, seen)


def _journeys(saved: Assessment) -> Iterator[tuple[str, Journey]]:
    for _, use in facts_in(saved.evidence, UseFacts):
        shown = ((f"{it.kind}: {it.about or it.subject}", it.journey) for it in use.sightings if it.journey)
        yield from (it for it in shown if not isinstance(it[1].steps[0], FollowExample))  # the README may have changed
    requirements = saved.investigation.requirements if saved.investigation else ()
    yield from ((it.text, it.journey) for it in requirements if it.journey)
