"""Proceed, renegotiate or stop, with the facts that decide it and what would change it."""

from collections.abc import Sequence
from typing import NamedTuple

from vetrepo.narrate.facts import merged, top_facts
from vetrepo.records.assessment import Finding, Reader, Score, Severity
from vetrepo.records.decision import Advice, Task
from vetrepo.records.review import ReviewFacts
from vetrepo.records.running import Fault, PartRole
from vetrepo.records.use import UseFacts
from vetrepo.rules.results import Results
from vetrepo.rules.use import UseTally, is_dead, served_tally, what_works

STOP_AT, PROCEED_FROM = 2.5, 6.0  # of the score
MANY_CRITICAL, MANY_HIGH = 2, 2
_MOST = 3


class Advised(NamedTuple):
    advice: Advice | None
    reasons: tuple[Task, ...] = ()
    conditions: tuple[str, ...] = ()


def advised(results: Results, ranked: Sequence[Finding], score: Score, reader: Reader | None) -> Advised:
    """`ranked` has the gravest findings first."""
    if reader is Reader.HIRING:
        return Advised(None)
    grave = [it for it in ranked if it.red_flag or it.severity in (Severity.CRITICAL, Severity.HIGH)]
    advice = _advice(results, grave, score)
    if advice is Advice.UNDECIDED:
        cited = tuple(part.build.id for part in results.parts if part.build)
        unseen = Task(text="We did not see it work, and reading alone cannot show that it does.", evidence=cited)
        condition = "Assess it again where it can run, or have the seller show it working."
        return Advised(advice, (unseen, *_stated(results, grave))[:_MOST], (condition,))
    if advice is Advice.PROCEED:
        facts = [*_seen_working(results), *top_facts(results, (), reader)][: _MOST - bool(grave)]
        return Advised(advice, (*_tasks(facts), *_stated(results, grave))[:_MOST], _fixes(grave))
    weighty = grave or [it for it in ranked if it.cost or it.severity is Severity.MEDIUM]
    reasons = _stated(results, weighty) or _tasks(top_facts(results, ranked, reader))
    return Advised(advice, reasons[:_MOST], _fixes(weighty))


def _advice(results: Results, grave: Sequence[Finding], score: Score) -> Advice:
    """What speaks against it may be read. To proceed, it must have been seen to work."""
    critical = {it.rule for it in grave if it.severity is Severity.CRITICAL}
    faults = [it for it in grave if {ReviewFacts.TOOL, UseFacts.TOOL} & {*it.evidence}]
    if len(critical) >= MANY_CRITICAL or (score.value <= STOP_AT and (is_dead(results) or faults)):
        return Advice.STOP
    if critical or any(it.red_flag for it in grave) or len({it.rule for it in grave}) >= MANY_HIGH:
        return Advice.RENEGOTIATE
    if not _seen_working(results):
        return Advice.RENEGOTIATE if score.high < PROCEED_FROM else Advice.UNDECIDED
    return Advice.PROCEED if score.value >= PROCEED_FROM else Advice.RENEGOTIATE


def _seen_working(results: Results) -> list[tuple[str, tuple[str, ...]]]:
    seen: list[tuple[str, tuple[str, ...]]] = []
    if results.use and (served_tally(results).working or UseTally.of(results.use.facts.examples).working):
        seen.append((f"We used it: {what_works(results.use.facts)}.", (results.use.id,)))
    suites = [part.suite for part in results.parts if part.suite and part.suite.facts.counts.passed]
    if (passed := sum(it.facts.counts.passed for it in suites)) and not _crashed_unexplained(results):
        seen.append((f"{passed:,} of its tests {'passes' if passed == 1 else 'pass'}.", tuple(it.id for it in suites)))
    return seen


def _crashed_unexplained(results: Results) -> bool:
    """Passing tests are no reason to proceed with an application that stops as it starts."""
    starts = (part.build.facts for part in results.parts if part.build)
    return any(it.project.role is PartRole.APPLICATION and it.start.fault is Fault.UNKNOWN for it in starts)


def _tasks(facts: Sequence[tuple[str, tuple[str, ...]]]) -> tuple[Task, ...]:
    return tuple(Task(text=text, evidence=cited) for text, cited in facts)


def _stated(results: Results, findings: Sequence[Finding]) -> tuple[Task, ...]:
    facts = zip(merged(results, findings), dict.fromkeys(it.rule for it in findings), strict=True)
    return tuple(Task(text=text, evidence=cited, rule=rule) for (text, cited), rule in facts)


def _fixes(findings: Sequence[Finding]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(it.fix for it in findings))[:_MOST]
