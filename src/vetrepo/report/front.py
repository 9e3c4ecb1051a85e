"""The first page in words, so that the terminal and the page say the same. It must stand alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from vetrepo.narrate.facts import Fact, strengths
from vetrepo.narrate.gaps import NEVER_CHECKED
from vetrepo.records.assessment import Assessment
from vetrepo.records.decision import Advice, Decision
from vetrepo.records.investigation import Requirement
from vetrepo.records.use import Screenshot
from vetrepo.report import costs
from vetrepo.report.bought import Item, bought, clean_results, in_short
from vetrepo.report.edits import unedited
from vetrepo.report.entries import NumberedFinding, entries
from vetrepo.report.model_words import model_lines
from vetrepo.report.scores import READERS
from vetrepo.rules.phrases import agreeing, listed
from vetrepo.rules.results import Results
from vetrepo.text import counted, one_line

_FEW_POINTS, _MOST_SHORTFALLS = 3, 4
_LONGEST = 240  # characters


@dataclass(frozen=True)
class Front:
    purpose: str
    made: str
    looked_at: tuple[str, ...]
    edited: str
    grounds: tuple[Fact, ...]
    """Of the advice. It names the points among them by their numbers."""
    conditions: tuple[tuple[NumberedFinding | None, str], ...]
    """Each with its finding, without which a fix such as "Revoke it" says nothing."""
    screenshots: tuple[Screenshot, ...]
    model: tuple[str, ...]
    """Empty unless a model was named."""
    requirements: str
    shortfalls: tuple[Requirement, ...]
    entries: tuple[NumberedFinding, ...]
    in_favour: tuple[Fact, ...]
    """Where there is little to hold against it."""
    cost: str
    bought: tuple[Item, ...]
    clean_results: tuple[Item, ...]
    gaps: tuple[str, ...]

    @classmethod
    def of(cls, assessment: Assessment, results: Results) -> Self:
        inventory, found = assessment.inventory, entries(assessment, results)
        points = [it for it in found if it.leads]
        grounds = _grounds(assessment.decision, points) if assessment.decision else ()
        fixed = {it.gravest.fix: it for it in reversed(found)}
        purpose = (inventory and inventory.purpose) or ""
        asked = assessment.investigation.requirements if assessment.investigation else ()
        return cls(
            purpose=f"“{purpose}”" if inventory and inventory.purpose_from else purpose,
            made=in_short(inventory) if inventory else "",
            looked_at=_looked_at(assessment, results),
            edited=_edited(assessment),
            grounds=grounds,
            conditions=tuple((fixed.get(it), it) for it in assessment.decision.conditions)
            if assessment.decision
            else (),
            screenshots=_varied(results.use.facts.screenshots) if results.use else (),
            model=tuple(model_lines(assessment)),
            requirements=_tally(asked) if asked else "",
            shortfalls=tuple(it for it in asked if it.status == "not_met")[:_MOST_SHORTFALLS],
            entries=found,
            in_favour=tuple(it for it in strengths(results) if it not in grounds)[: max(0, _FEW_POINTS - len(points))],
            cost=costs.overall(assessment, results),
            bought=tuple(bought(results)),
            clean_results=tuple(clean_results(results, any(it.red_flag for it in unedited(assessment).findings))),
            gaps=tuple(it for it in assessment.verdict.not_checked if it != NEVER_CHECKED),
        )

    @property
    def points(self) -> list[NumberedFinding]:
        return [it for it in self.entries if it.leads]


def briefly(text: str) -> str:
    """Cut between sentences where it can be. The appendix has all of it."""
    line = one_line(text, _LONGEST)
    return line[: line.rindex(". ") + 1] if line != text and ". " in line else line


def _looked_at(assessment: Assessment, results: Results) -> tuple[str, ...]:
    """One date: the history's, by which the upkeep is judged."""
    target, run = assessment.target, assessment.run
    what = f"Commit {target.commit[:10]}" if target.commit else target.kind.capitalize()
    if day := results.history.facts.last_commit if results.history else target.dated:
        what += f", last changed {day:%Y-%m-%d}"
    if target.uncommitted_changes:
        what += ", with uncommitted changes"
    runtimes = dict.fromkeys(it.build.facts.runtime for it in results.parts if it.build and it.build.facts.runtime)
    missing = counted(len(target.missing), "item")
    copy = f"incomplete copy, with {missing} missing" if target.missing else "complete copy"
    reader = [f"weighed for {READERS[run.reader]}"] if run.reader else []
    return (what, *(runtimes if run.sandbox else ["not run"]), copy, *reader)


def _edited(assessment: Assessment) -> str:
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


def _grounds(decision: Decision, points: Sequence[NumberedFinding]) -> tuple[Fact, ...]:
    told: dict[str | None, str] = {it.gravest.rule: f"{it.title} (point {it.number})" for it in points}
    facts = [(it.text, it.evidence) for it in decision.reasons if it.rule not in told]
    if named := [told[it.rule] for it in decision.reasons if it.rule in told]:
        opening = "Against it" if decision.advice in (Advice.PROCEED, Advice.UNDECIDED) else "What decides it"
        facts.append((f"{opening}: {listed(named)}.", ()))
    return tuple(facts)


def _tally(asked: Sequence[Requirement]) -> str:
    statuses = [it.status for it in asked]
    unchecked = statuses.count("not_checked")
    rest = f", and {unchecked} {agreeing(unchecked, 'were')} not checked" if unchecked else ""
    return f"It meets {statuses.count('met')} of {counted(len(asked), 'requirement')}{rest}."


def _varied(pictures: Sequence[Screenshot]) -> tuple[Screenshot, ...]:
    """The first that a stranger sees, then what lies behind the log-in, which says most about the product."""
    distinct = list({it.image: it for it in reversed(pictures)}.values())[::-1]
    return (*distinct[:1], *sorted(distinct[1:], key=lambda it: (it.path == distinct[0].path, not it.signed_in)))
