"""The first page in words, so that the terminal, Markdown and HTML say the same. It must stand alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from vetrepo.narrate.facts import Fact, strengths
from vetrepo.records.assessment import Assessment, Reader
from vetrepo.records.decision import Advice, Decision
from vetrepo.records.use import Screenshot
from vetrepo.report import decision_words, edit_words
from vetrepo.report.bought import bought, in_short
from vetrepo.report.edits import unedited
from vetrepo.report.entries import Entry, entries
from vetrepo.report.glance import LEFT_OUT, Glance, glances
from vetrepo.report.outline import Tone
from vetrepo.rules.phrases import listed
from vetrepo.rules.results import Results
from vetrepo.text import one_line

ABOUT_THE_CODE = "This advice is about the code alone. A person decides."
ADVICE: dict[Advice, tuple[str, Tone, str]] = {
    Advice.PROCEED: ("Proceed", "good", "On these conditions"),
    Advice.RENEGOTIATE: ("Renegotiate", "mixed", "What would change it"),
    Advice.STOP: ("Stop", "bad", "What would change it"),
    Advice.UNDECIDED: ("Undecided", "unknown", "What would settle it"),
}
_HEADINGS = {
    None: "What it consists of",
    Reader.BUYER: "What you would be buying",
    Reader.TAKEOVER: "What you would take over",
}
_PICTURES, _FEW_POINTS = 3, 3
_LONGEST = 240  # characters


@dataclass(frozen=True)
class AdviceBox:
    word: str
    tone: Tone
    facts: tuple[Fact, ...]
    """Those that decide it, but for the points, which it names by their numbers."""
    conditions_heading: str
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class Front:
    purpose: str
    made: str
    edited: str
    advice: AdviceBox | None
    pictures: tuple[Screenshot, ...]
    other_pictures: tuple[Screenshot, ...]
    entries: tuple[Entry, ...]
    in_favour: tuple[Fact, ...]
    """Where there is little to hold against it."""
    cost: str
    bought_heading: str
    bought: tuple[Glance, ...]
    glance: str
    """The checks that have no row of their own, on one line."""

    @classmethod
    def of(cls, assessment: Assessment) -> Self:
        results, inventory, found = Results.of(assessment.evidence), assessment.inventory, entries(assessment)
        points = [it for it in found if it.leads]
        advice = _advice(assessment.decision, points)
        said = advice.facts if advice else ()
        purpose = (inventory and inventory.purpose) or ""
        pictures = _varied(results.use.facts.screenshots) if results.use else []
        checked = list(glances(results, [it for it in unedited(assessment).findings if it.red_flag]))
        return cls(
            purpose=f"“{purpose}”" if inventory and inventory.purpose_from else purpose,
            made=in_short(inventory) if inventory else "",
            edited=edit_words.in_short(assessment),
            advice=advice,
            pictures=tuple(pictures[:_PICTURES]),
            other_pictures=tuple(pictures[_PICTURES:]),
            entries=found,
            in_favour=tuple(it for it in strengths(results) if it not in said)[: max(0, _FEW_POINTS - len(points))],
            cost=decision_words.overall(assessment) or "Nothing that was checked calls for a repair.",
            bought_heading=_HEADINGS.get(assessment.run.reader, _HEADINGS[None]),
            bought=(*bought(results), *(_as_a_sentence(it) for it in checked if it.label != LEFT_OUT)),
            glance="; ".join(f"{it.label}: {it.text}" for it in checked),
        )

    @property
    def points(self) -> list[Entry]:
        return [it for it in self.entries if it.leads]


def briefly(text: str) -> str:
    """Whole sentences where they fit. The appendix has all of it."""
    line = one_line(text, _LONGEST)
    return line[: line.rindex(". ") + 1] if line != text and ". " in line else line


def _advice(decision: Decision | None, points: Sequence[Entry]) -> AdviceBox | None:
    if not decision or not decision.advice:
        return None
    word, tone, heading = ADVICE[decision.advice]
    told = {text: point for point in points for text in point.messages}
    facts = [(it.text, it.evidence) for it in decision.reasons if it.text not in told]
    if named := [f"{told[it.text].title} (point {told[it.text].number})" for it in decision.reasons if it.text in told]:
        opening = "Against it" if decision.advice in (Advice.PROCEED, Advice.UNDECIDED) else "What decides it"
        facts.append((f"{opening}: {listed(named)}.", ()))
    return AdviceBox(word, tone, tuple((briefly(text), cited) for text, cited in facts), heading, decision.conditions)


def _as_a_sentence(line: Glance) -> Glance:
    return replace(line, text=f"{line.text[0].upper()}{line.text[1:]}.")


def _varied(pictures: Sequence[Screenshot]) -> list[Screenshot]:
    """The first that a stranger sees, then what lies behind the log-in, which says most about the product."""
    distinct = list({it.image: it for it in reversed(pictures)}.values())[::-1]
    return [*distinct[:1], *sorted(distinct[1:], key=lambda it: not it.signed_in)]
