"""What a person changed, in the same words for every format."""

from collections.abc import Iterator
from dataclasses import dataclass

from vetrepo.checks.check import title
from vetrepo.records.assessment import Assessment
from vetrepo.rules.phrases import listed

MEASURED = "An edit changes the cap and the penalty that a finding brings. What was measured stays in the score."


@dataclass(frozen=True)
class Change:
    action: str
    subject: str
    messages: tuple[str, ...]
    reason: str


def in_short(assessment: Assessment) -> str:
    if not (edited := assessment.edited):
        return ""
    actions = [it.action for it in edited.edits]
    verbs = {"strike": "struck", "rate": "changed the severity of", "add": "added"}
    done = listed(f"{verb} {actions.count(action)}" for action, verb in verbs.items() if action in actions)
    before, after = edited.original.score.value, assessment.score.value
    score = f"The score stayed at {after:.1f}" if before == after else f"The score was {before:.1f}, and is {after:.1f}"
    was, now = (it.advice if it else None for it in (edited.original.decision, assessment.decision))
    advice = f" The advice was “{was}”." if was != now else ""
    return f"{edited.by} reviewed the findings, and {done}. {score}.{advice}"


def changes(assessment: Assessment) -> Iterator[Change]:
    if not (edited := assessment.edited):
        return
    for edit in edited.edits:
        found = [it for it in edited.original.findings if it.rule == edit.finding]
        action = {
            "strike": "Struck",
            "rate": f"From {found[0].severity if found else ''} to {edit.severity}",
            "add": f"Added as {edit.severity}",
        }[edit.action]
        messages = tuple(it.message for it in found) or (edit.message,)
        yield Change(action, title(edit.finding) if found else "A finding of their own", messages, edit.reason)
