"""The executive summary in a model's words. Rules choose its points, and each of its texts is checked."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import create_model

from vetrepo.english.failures import find_failure
from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import WORDS
from vetrepo.judge.verifier.free_text import objection_to_retelling
from vetrepo.llm import Chat, Question, prose
from vetrepo.narrate.prose import paragraph
from vetrepo.records.assessment import Finding, Summary, SummaryPoint
from vetrepo.records.evidence import Evidence

_CHARACTERS = 400
_FEWEST_WORDS = 3
_TASK = """\
You write the executive summary of a codebase's assessment, for a manager who does not program.

Each point has a `fact`, which will be printed as it stands, and a `draft` of the words that follow it. Under each \
point's label, write better words to follow the fact, in one to three plain sentences that fit this project.
- health: what state the project is in, and what that means for someone who must rely on it.
- a risk: what it could cost, and when.
- a step: what to have done, as an instruction.
Do not repeat the fact, and do not soften it. A program will check your words against the evidence: give no figure, \
file or event that is not in the point itself or, for health, in `what_ran`. No estimates of time or money, and no \
Markdown."""


def summary_by_model(
    chat: Chat, draft: Summary, what_ran: str, findings: Sequence[Finding], evidence: Sequence[Evidence]
) -> Summary:
    """A point keeps the draft's words wherever the model's are missing or do not hold."""
    risks = {f"risk{number}": point for number, point in enumerate(draft.risks, 1)}
    steps = {f"step{number}": point for number, point in enumerate(draft.plan, 1)}
    points = {"health": draft.health, **risks, **steps}
    data = {label: {"fact": point.fact, "draft": point.text} for label, point in points.items()}
    for label, finding in zip(steps, findings, strict=False):
        data[label]["found"] = finding.message
    data["health"]["what_ran"] = what_ran
    fields: dict[str, Any] = {label: (str, prose(_CHARACTERS)) for label in points}
    answer = chat.ask(Question("summary", _TASK, data, create_model("Summary", **fields), tokens=120 * len(points)))
    if answer is None:
        return draft

    def reworded(label: str) -> SummaryPoint:
        point, text = points[label], paragraph(getattr(answer, label))
        if not text or text == point.text:
            return point
        cited = [item for item in evidence if item.id in point.evidence]
        given = " ".join(data[label].values())
        if reason := _unfit(text, given) or objection_to_retelling(text, given, cited, advice=label in steps):
            return point.model_copy(update={"struck_text": text, "objection": reason})
        return point.model_copy(update={"text": text, "written_by": "model"})

    return Summary(health=reworded("health"), risks=tuple(map(reworded, risks)), plan=tuple(map(reworded, steps)))


def _unfit(text: str, given: str) -> str | None:
    """What is wrong with words that may hold nothing for the Verifier to check."""
    if len(re.findall(r"[^\W\d]{2,}", text)) < _FEWEST_WORDS or not re.search(r"[.!?]\W?$", text):
        return "It is no whole sentence."
    if (failure := find_failure(Passage.of(text))) and text[slice(*failure)] not in given:
        return "It is an error message or a refusal."
    if (event := WORDS.past_event.search(text)) and event[0] not in given:
        return f"It says “{event[0]}”, and no tool knows of past events."
    return None
