"""Run a saved assessment's journeys on another version of the project, to see whether a fix is real."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from vetrepo.errors import InputError
from vetrepo.inspector import Inspection, Orders, use_application
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.records.assessment import Assessment
from vetrepo.records.evidence import facts_in
from vetrepo.records.journey import FollowExample, Journey
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.use import UseFacts
from vetrepo.settings import Settings
from vetrepo.source import open_target
from vetrepo.use import driver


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
        inspection = Inspection(snapshot, settings, Orders(quick=True), progress)
        mask = inspection.mask = masker(inspection)
        with mask.errors(), inspection.closing, use_application.started(inspection) as system:
            replayed = []
            for subject, journey in journeys:
                progress(Update(f"Replaying {subject}"))
                seen = mask(driver.run(system, journey))
                replayed.append(Replayed(subject, seen.verdict, seen))
            return replayed


def _journeys(saved: Assessment) -> Iterator[tuple[str, Journey]]:
    for _, use in facts_in(saved.evidence, UseFacts):
        shown = ((f"{it.kind}: {it.about or it.subject}", it.journey) for it in use.sightings if it.journey)
        yield from (it for it in shown if not isinstance(it[1].steps[0], FollowExample))  # the README may have changed
    requirements = saved.investigation.requirements if saved.investigation else ()
    yield from ((it.text, it.journey) for it in requirements if it.journey)
