"""An assessment with a person's edits. The original stays in it, and each set of edits starts from that."""

from collections.abc import Iterator, Sequence

from vetrepo import judge, narrate
from vetrepo.checks.check import title
from vetrepo.errors import InputError
from vetrepo.judge.arithmetic import add_up, ceiling
from vetrepo.judge.opinion import corrected
from vetrepo.judge.rubric.faults import claim_for
from vetrepo.narrate.briefs import briefs
from vetrepo.narrate.decision import decision
from vetrepo.narrate.facts import GRAVE
from vetrepo.records.assessment import Assessment, Claim, Edit, Edited, Finding, Judgement, Original, Severity
from vetrepo.records.decision import DayRate
from vetrepo.rules.phrases import listed
from vetrepo.text import one_line

_HOME_OF_THE_ADDED = "Code"


def unedited(assessment: Assessment) -> Assessment:
    edited = assessment.edited
    return assessment.model_copy(update={**dict(edited.original), "edited": None}) if edited else assessment


def with_edits(assessment: Assessment, by: str, edits: Sequence[Edit]) -> Assessment:
    """In place of any that it had. Raises `InputError`."""
    plain = unedited(assessment)
    if not edits:
        return plain
    _require_fitting(plain, edits)
    findings = tuple(
        sorted(_findings(plain.findings, edits), key=lambda it: (not it.red_flag, list(Severity).index(it.severity)))
    )
    rubric = _judged(plain, findings, {it.finding for it in edits})
    opinion = plain.opinion and plain.opinion.model_copy(update={"rubric_score": rubric.score})
    changed = {
        "findings": findings,
        "dimensions": rubric.dimensions,
        "score": corrected(opinion, ceiling(rubric.dimensions)) if opinion else rubric.score,
        "opinion": opinion,
        "improvements": judge.improvements(plain.evidence, findings, plain.run.reader),
        "edited": Edited(
            by=by, edits=tuple(edits), original=Original(**{it: getattr(plain, it) for it in Original.model_fields})
        ),
    }
    return retold(plain.model_copy(update=changed), assessment.day_rate)


def retold(assessment: Assessment, day_rate: DayRate | None) -> Assessment:
    """With all that rules write from its evidence, findings and score written afresh."""
    evidence, findings, reader = assessment.evidence, assessment.findings, assessment.run.reader
    judgement = Judgement(score=assessment.score, dimensions=assessment.dimensions)
    words = {
        "verdict": narrate.verdict(evidence, findings, judgement, reader),
        "summary": narrate.summary(None, evidence, findings, judgement, reader),
        "decision": decision(evidence, findings, assessment.score, reader, day_rate),
        "briefs": briefs(evidence, findings),
    }
    return assessment.model_copy(update=words)


def _require_fitting(plain: Assessment, edits: Sequence[Edit]) -> None:
    rules, named = dict.fromkeys(it.rule for it in plain.findings), [it.finding for it in edits]
    for edit in edits:
        if named.count(edit.finding) > 1:
            raise InputError(f"{one_line(edit.finding)} is edited twice. Keep one of the two.")
        if edit.action != "add" and edit.finding not in rules:
            known = listed(rules, 60) or "none"
            raise InputError(f"No finding is named {one_line(edit.finding)}. This assessment has: {known}.")
    claimed = {claim.rule for each in plain.dimensions for claim in each.claims}
    if any(it.red_flag and it.rule in named and it.rule not in claimed for it in plain.findings):
        raise InputError("This assessment is too old for a red flag to be edited. Assess the project again.")


def _findings(found: Sequence[Finding], edits: Sequence[Edit]) -> Iterator[Finding]:
    by_rule = {it.finding: it for it in edits}
    for finding in found:
        if not (edit := by_rule.get(finding.rule)):
            yield finding
        elif edit.action == "rate":
            is_flag = finding.red_flag and edit.severity in GRAVE
            yield finding.model_copy(update={"severity": edit.severity, "red_flag": is_flag, "cost": 0})
    for edit in (it for it in edits if it.action == "add"):
        yield Finding(
            rule=edit.finding,
            severity=edit.severity or Severity.MEDIUM,
            message=edit.message,
            reason=edit.reason,
            fix=edit.fix or "Agree with its authors on how to put it right.",
            locations=(edit.location,) if edit.location else (),
            evidence=(),
        )


def _judged(plain: Assessment, findings: Sequence[Finding], edited: set[str]) -> Judgement:
    """Only the claims that stand for the edited findings change, so the others need no evidence to be judged again."""
    homes = {claim.rule: each.name for each in plain.dimensions for claim in each.claims}
    new = list(dict.fromkeys(filter(None, (_claim(it) for it in findings if it.rule in edited))))
    dimensions = []
    for each in plain.dimensions:
        kept = (it for it in each.claims if it.rule not in edited)
        added = (it for it in new if homes.get(it.rule, _HOME_OF_THE_ADDED) == each.name)
        dimensions.append(each.model_copy(update={"claims": (*kept, *added)}))
    return add_up(dimensions)


def _claim(finding: Finding) -> Claim | None:
    if not (weighed := claim_for(finding)):
        return None
    text = f"{title(finding.rule)}: a person rated it {finding.severity}."
    return Claim(text=text, evidence=finding.evidence, rule=finding.rule, cap=weighed.cap, penalty=weighed.penalty)
