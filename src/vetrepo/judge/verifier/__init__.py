"""The Verifier: compares what each claim states with the raw evidence that it cites, and strikes what does not hold.

It shares no code with the rubric beyond the arithmetic, and never reads the words of a typed claim.
"""

from collections.abc import Mapping, Sequence

from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.records.assessment import Claim, Correction, Judgement, Statement, Verification
from vetrepo.records.evidence import Evidence, EvidenceStatus


def verify(judgement: Judgement, evidence: Sequence[Evidence]) -> tuple[Judgement, Verification]:
    """The judgement without its false claims, added up again, and the record of what was struck."""
    by_id = {item.id: item for item in evidence}
    corrections, dimensions = [], []
    for judged in judgement.dimensions:
        standing = []
        for claim in judged.claims:
            if reason := objection(claim, by_id):
                corrections.append(Correction(dimension=judged.name, claim=claim, reason=reason))
            else:
                standing.append(claim)
        dimensions.append(dimension(judged.name, judged.weight, standing, judged=judged.value is not None))
    verification = Verification(
        claims_checked=sum(len(judged.claims) for judged in judgement.dimensions),
        corrections=tuple(corrections),
        score_before=judgement.score.value,
    )
    return add_up(dimensions), verification


def objection(claim: Claim, evidence: Mapping[str, Evidence], *, strict: bool = False) -> str | None:
    """Why the claim cannot stand, or None if it can. If `strict`, as for a model's, all its words must be checked."""
    if not claim.evidence:
        return "It cites no evidence."
    names = dict.fromkeys((*claim.evidence, *(name for each in claim.statements for name in each.evidence)))
    if missing := [name for name in names if name not in evidence]:
        return f"It cites {missing[0]}, and there is no such evidence."
    cited, reading = [evidence[name] for name in names], None
    if claim.kind:
        reasons = [_disagreement(each, claim, cited) for each in claim.statements]
    else:
        from vetrepo.judge.verifier.free_text import Reading  # its vocabulary is slow to load

        reasons = (reading := Reading(claim.text, cited)).checks()
    if reason := next(filter(None, [*(reading.check_names() if reading else ()), *reasons]), None):
        return reason

    unmeasured = [item for item in cited if item.status is EvidenceStatus.NOT_MEASURED]
    if claim.points and unmeasured and not claim.estimate:
        return f"Its points rest on {unmeasured[0].id}, which was not measured."
    if (claim.cap is not None or claim.penalty) and not any(item.data for item in cited):
        return f"It caps the score on {cited[0].id}, which was not measured."
    if claim.points > 0 and not reasons:
        return "It takes credit, and says nothing that the evidence can confirm."
    return reading.unchecked() if reading and strict else None


def _disagreement(statement: Statement, claim: Claim, cited: Sequence[Evidence]) -> str | None:
    from vetrepo.judge.verifier.metrics import disagreement, narrowed  # a scan does without Jinja

    sources = [narrowed(item, claim.project, claim.rule) for item in cited if item.id in statement.evidence]
    return disagreement(statement.metric, statement.value, sources)
