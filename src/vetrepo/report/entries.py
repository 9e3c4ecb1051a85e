"""The findings as a reader meets them: one entry for each cause, and the few that lead."""

from dataclasses import dataclass

from vetrepo.checks.check import title
from vetrepo.narrate.facts import by_rule, leading, messages_of
from vetrepo.records.assessment import Assessment, Edit, Finding, Proof
from vetrepo.records.journey import Journey
from vetrepo.records.record import Location
from vetrepo.rules.results import Results
from vetrepo.text import one_line

_PROOFS = {Proof.REPRODUCED: "Seen in a run", Proof.READ: "From reading"}


@dataclass(frozen=True)
class NumberedFinding:
    number: int
    gravest: Finding
    messages: tuple[str, ...]
    """One, unless several parts have it in different ways."""
    locations: tuple[Location, ...]
    evidence: tuple[str, ...]
    journeys: tuple[Journey, ...]
    cost: float
    leads: bool
    """The first page tells it."""
    edit: Edit | None
    suspected: tuple[str, ...]
    """A model's own titles for it, where its investigation proved it."""

    @property
    def title(self) -> str:
        """What a person added has no check to be named after."""
        return title(self.gravest.rule) if self.evidence else one_line(self.gravest.message, 70).removesuffix(".")

    @property
    def details(self) -> tuple[str, ...]:
        """The messages, unless the title has said all."""
        return tuple(it for it in self.messages if it.removesuffix(".") != self.title)

    @property
    def weight(self) -> str:
        return "Red flag" if self.gravest.red_flag else self.gravest.severity.capitalize()

    @property
    def proof(self) -> str:
        return _PROOFS[self.gravest.proof] if self.evidence else "Added by a person"


def entries(assessment: Assessment, results: Results) -> tuple[NumberedFinding, ...]:
    """Those that lead come first, so that a point and its details have one number."""
    reader = assessment.run.reader
    leads = [it.rule for it in leading(assessment.findings, reader)]
    groups = sorted(by_rule(assessment.findings, reader), key=lambda group: group[0].rule not in leads)
    edits = {it.finding: it for it in assessment.edited.edits} if assessment.edited else {}
    by_a_model = assessment.investigation.findings if assessment.investigation else ()
    return tuple(
        NumberedFinding(
            number=number,
            gravest=group[0],
            messages=messages_of(results, group),
            locations=tuple(dict.fromkeys(place for it in group for place in it.locations)),
            evidence=tuple(dict.fromkeys(name for it in group for name in it.evidence)),
            journeys=tuple(journey for it in group for journey in it.journeys if journey.steps),
            cost=max(it.cost for it in group),
            leads=group[0].rule in leads,
            edit=edits.get(group[0].rule),
            suspected=tuple(it.title for it in by_a_model if it.proved_as == group[0].rule),
        )
        for number, group in enumerate(groups, 1)
    )
