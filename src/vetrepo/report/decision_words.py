"""The repair list and the briefs, in the same words for every format."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from vetrepo.narrate.decision.repairs import days, phase_name, total
from vetrepo.records.assessment import Assessment, Reader
from vetrepo.records.brief import Section, Track
from vetrepo.records.decision import DayRate, Decision, Phase, Repair
from vetrepo.report.money import money
from vetrepo.rules.results import Results

METHOD = (
    "Each range is a count from the evidence times a rule of thumb, for one experienced developer who is new to the "
    "code, rounded up. The rules of thumb were not measured against real repairs: use them to compare and to "
    "negotiate, and get a quote before you commit. What was not checked is not included."
)
BRIEFS = {
    Track.DIAGNOSE: "Diagnosis: what works, and what is broken",
    Track.INTENT: "Intent: what it set out to be, and what it became",
    Track.PLAN: "Plan: what would hold it back as it grows",
}
_ASKED = {Reader.BUYER: "the seller", Reader.HIRING: "the candidate", Reader.DEPENDENCY: "the maintainers"}


@dataclass(frozen=True)
class Stretch:
    """The repairs of one phase."""

    phase: Phase
    name: str
    repairs: tuple[Repair, ...]


@dataclass(frozen=True)
class Point:
    """One line of a brief."""

    text: str
    places: str
    evidence: tuple[str, ...]


def stretches(decision: Decision, reader: Reader | None) -> Iterator[Stretch]:
    for phase in Phase:
        yield Stretch(phase, phase_name(phase, reader), tuple(it for it in decision.repairs if it.phase is phase))


def effort(repairs: Sequence[Repair], *, rough: bool = False) -> str:
    return days(*total(repairs, rough=rough)) if repairs else "nothing found"


def price(repairs: Sequence[Repair], rate: DayRate | None, *, rough: bool = False) -> str:
    """Empty without a rate."""
    return money(rate, *total(repairs, rough=rough)) if rate and repairs else ""


def priced_effort(repairs: Sequence[Repair], rate: DayRate | None, *, rough: bool = False) -> str:
    time, cost = effort(repairs, rough=rough), price(repairs, rate, rough=rough)
    return f"{time} ({cost})" if cost else time


def method(decision: Decision) -> str:
    return f"{METHOD} Money is at your rate of {money(decision.day_rate, 1)} a day." if decision.day_rate else METHOD


def overall(assessment: Assessment) -> str:
    """One sentence on all repairs, or nothing."""
    if not (decision := assessment.decision) or not decision.repairs:
        return ""
    first = next(stretches(decision, assessment.run.reader))
    cost = priced_effort(first.repairs, decision.day_rate) if first.repairs else "nothing in what was checked"
    urgent = f"{first.name}: {cost}."
    unseen = "" if Results.of(assessment.evidence).only_libraries else " What was not checked may add to that."
    unseen = unseen if assessment.run.sandbox else " It was not run, so there may be more."
    whole = priced_effort(decision.repairs, decision.day_rate, rough=True)
    return f"Roughly {whole} of one developer's work. {urgent}{unseen}"


def questions_heading(reader: Reader | None) -> str:
    return f"Questions to ask {_ASKED.get(reader, 'its authors') if reader else 'its authors'}"


def points(section: Section, known: Container[str]) -> Iterator[Point]:
    """`known` are the ids of the evidence, which become links. An older assessment has only the numbered lines."""
    if not section.points:
        yield from (Point(line.partition(" ")[2], "", ()) for line in section.content.splitlines() if line.strip())
    for it in section.points:
        runs = tuple(each.ref for each in it.references if each.type == "other" and each.ref in known)
        rest = it.model_copy(update={"references": tuple(each for each in it.references if each.ref not in runs)})
        yield Point(it.text, rest.cited, runs)


def section_heading(name: str) -> str:
    return name.replace("_", " ").capitalize()
