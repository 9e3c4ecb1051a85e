"""What reading and a run saw of one check's fault, as one list. The run confirms or withdraws what reading suspects."""

from collections.abc import Iterable
from dataclasses import dataclass

from vetrepo.checks.check import Check
from vetrepo.records.assessment import Severity
from vetrepo.records.review import Sighting
from vetrepo.rules.results import Results


@dataclass(frozen=True)
class Sighted:
    reproduced: list[Sighting]
    read: list[Sighting]  # that no run has settled
    unlisted: int  # further places, of which reading kept only the count
    evidence: tuple[str, ...]

    @property
    def all(self) -> list[Sighting]:
        return [*self.reproduced, *self.read]


def sighted(check: Check, results: Results) -> Sighted:
    review, use = results.review, results.use
    read = _gravest_first(check, review.facts.sightings if review else ())
    shown = _gravest_first(check, use.facts.sightings if use else ())
    refuted = [it.about for it in use.facts.refuted if it.kind == check.name] if use else []
    settled = {*refuted, *(it.about for it in shown)} - {""}
    suspected = {it.about: it for it in reversed(read) if it.about}
    standing = [it for it in read if it.about not in settled]
    return Sighted(
        reproduced=_gravest_first(check, (_confirming(check, it, suspected.get(it.about)) for it in shown)),
        read=standing,
        unlisted=review.facts.counts.get(check.name, 0) - len(read) if review else 0,
        evidence=tuple(cited.id for cited, seen in ((use, shown), (review, standing)) if cited and seen),
    )


def _confirming(check: Check, shown: Sighting, read: Sighting | None) -> Sighting:
    """Reading knows the line, and may know that more is at stake than the run touched."""
    if not read:
        return shown
    severity = _gravest_first(check, (shown, read))[0].severity
    return shown.model_copy(update={"location": read.location or shown.location, "severity": severity})


def _gravest_first(check: Check, sightings: Iterable[Sighting]) -> list[Sighting]:
    own = (it for it in sightings if it.kind == check.name)
    return sorted(own, key=lambda it: list(Severity).index(it.severity or check.severity))
