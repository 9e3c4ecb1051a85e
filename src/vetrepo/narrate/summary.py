"""The executive summary, written by rules: health, the three gravest risks, and a plan."""

from collections.abc import Iterator, Sequence

from vetrepo.narrate.decision.repairs import phase_name
from vetrepo.narrate.facts import by_rule, is_a_detail, merged
from vetrepo.narrate.scale import band, too_wide_to_name
from vetrepo.records.assessment import Dimension, Finding, Judgement, Reader, Summary, SummaryPoint
from vetrepo.records.decision import Repair
from vetrepo.records.review import ReviewFacts
from vetrepo.rules.phrases import listed
from vetrepo.rules.results import Results
from vetrepo.text import one_line

RISKS, STEPS = 3, 4
STRONG, WEAK = 8.0, 5.0  # of a dimension

_OUTLOOKS = {
    "Strong": "It can be relied on, and changed with confidence.",
    "Sound": "It can be built on, with some time set aside for its debts.",
    "Workable": "Allow for repairs before any large change.",
    "Fragile": "Allow for serious repairs before relying on it.",
    "Unfit": "It needs repair before anyone can rely on it.",
}
_UNSURE = "Too much could not be measured to say more than that."
_SUBJECTS = {
    "Runs": "getting it to run",
    "Tests": "its tests",
    "Code": "the state of its code",
    "Dependencies": "its dependencies",
    "Upkeep": "upkeep",
}


def summary_by_rules(
    results: Results, ranked: Sequence[Finding], jobs: Sequence[Repair], judgement: Judgement, reader: Reader | None
) -> Summary:
    """`ranked` has the gravest findings first. The plan is the head of the repair list."""
    weighty = [finding for finding in ranked if not is_a_detail(finding)]
    facts = zip(merged(results, weighty), (group[0] for group in by_rule(weighty, reader)), strict=True)
    risks = [SummaryPoint(fact=fact, text=finding.reason, evidence=cited) for (fact, cited), finding in facts]
    return Summary(
        health=_health(results, judgement),
        risks=tuple(risks[:RISKS]),
        plan=tuple(_step(job, first_finding(job, ranked), reader) for job in jobs[:STEPS]),
    )


def first_finding(job: Repair, ranked: Sequence[Finding]) -> Finding:
    return next(finding for finding in ranked if finding.rule in job.rules)


def _health(results: Results, judgement: Judgement) -> SummaryPoint:
    score, level = judgement.score, band(judgement.score.value).name
    if too_wide_to_name(score):
        fact, outlook = f"Provisional: between {score.low:.1f} and {score.high:.1f} out of 10.", _UNSURE
    else:
        fact, outlook = f"{level}: {score.value:.1f} out of 10.", _OUTLOOKS[level]
    sources = [each for part in results.parts for each in (part.build, part.suite)] + [results.architecture]
    return SummaryPoint(
        fact=fact,
        text=" ".join([outlook, *_high_and_low(judgement.dimensions)]),
        evidence=tuple(each.id for each in sources if each),
    )


def _high_and_low(dimensions: Sequence[Dimension]) -> Iterator[str]:
    """Only what was measured, or whose whole range lies on one side."""
    counted = [each for each in dimensions if each.value is not None and each.weight]
    for verdict, chosen in (
        ("does well on", [each for each in counted if each.low >= STRONG]),
        ("falls short on", [each for each in counted if each.high < WEAK]),
    ):
        if chosen:
            yield f"It {verdict} {listed((_SUBJECTS.get(each.name, each.name) for each in chosen), len(chosen))}."


def _step(job: Repair, finding: Finding, reader: Reader | None) -> SummaryPoint:
    where = ""
    if finding.locations and (first := finding.locations[0]).line:
        where = f" Start at {one_line(first.path)}:{first.line}."
    fact = f"{phase_name(job.phase, reader)}: {job.title[0].lower()}{job.title[1:]}."
    found = f"{finding.message} " if finding.evidence == (ReviewFacts.TOOL,) else ""  # such a job's title is too wide
    return SummaryPoint(fact=fact, text=found + finding.fix + where, evidence=job.evidence)
