"""A model's score, from what it said to what may be published: judged, verified twice, and bounded.

A model reads text that the target's author chose, so it can be talked into any score. Every step here can therefore
only move its score towards the rubric's.
"""

from collections.abc import Iterator, Sequence

from vetrepo.judge.arithmetic import ceiling, limiting_claim
from vetrepo.judge.model_judge import ask_judge
from vetrepo.judge.second_pass import check_again
from vetrepo.judge.verifier import objection
from vetrepo.llm import Chat
from vetrepo.records.assessment import Adjustment, Claim, Judgement, ModelClaim, Opinion, Reader, Score
from vetrepo.records.evidence import Evidence
from vetrepo.records.running import Step
from vetrepo.text import counted

LEEWAY = 1.0  # beyond the rubric's range


def second_opinion(
    chat: Chat | None, rubric: Judgement, evidence: Sequence[Evidence], steps: Sequence[Step], reader: Reader | None
) -> tuple[Judgement, Opinion | None]:
    """The judgement with the model's corrected score; or as it was, with no model or no answer."""
    if not chat or not (answer := ask_judge(chat, evidence, reader)):
        return rubric, None
    given, claims = answer[0], tuple(_checked(claim, evidence) for claim in answer[1])
    rechecked = None
    if any(not claim.objection for claim in claims) and (again := check_again(chat, given, claims, evidence, steps)):
        rechecked, claims = again

    value, adjustments = given, []
    for reason, limit in _limits(rubric, given, claims, rechecked):
        if (held := _between(limit, rubric.score.value, value)) != value:
            adjustments.append(Adjustment(reason=reason, score=(value := held)))
    score = Score(value=value, low=min(value, rubric.score.low), high=max(value, rubric.score.high))
    opinion = Opinion(rubric_score=rubric.score, model_score=given, claims=claims, adjustments=tuple(adjustments))
    return rubric.model_copy(update={"score": score}), opinion


def corrected(opinion: Opinion, cap: float) -> Score:
    """The model's score after its corrections, and within the bounds that hold for any model."""
    rubric = opinion.rubric_score
    last = opinion.adjustments[-1].score if opinion.adjustments else opinion.model_score
    value = round(min(max(last, rubric.low - LEEWAY), rubric.high + LEEWAY, cap), 1)
    return Score(value=value, low=min(value, rubric.low), high=max(value, rubric.high))


def _checked(claim: ModelClaim, evidence: Sequence[Evidence]) -> ModelClaim:
    as_scored = Claim(text=claim.text, evidence=claim.evidence, points=1 if claim.kind == "strength" else -1)
    reason = objection(as_scored, {item.id: item for item in evidence}, strict=True)
    return claim.model_copy(update={"objection": reason, "struck_by": "rules"}) if reason else claim


def _limits(
    rubric: Judgement, given: float, claims: Sequence[ModelClaim], rechecked: float | None
) -> Iterator[tuple[str, float]]:
    """Each reason why the score may go no further from the rubric's than some value, with that value."""
    base, raises = rubric.score, given > rubric.score.value
    side, kind = ("above", "strength") if raises else ("below", "weakness")
    grounds = [claim for claim in claims if claim.kind == kind]
    if not grounds:
        yield f"It named no {kind}, so it has no ground for a score {side} the rubric's.", base.value
        return
    # The model keeps as much of its distance from the rubric as it has grounds left.
    left = len(grounds)
    for checker, name in (("rules", "The Verifier"), ("model", "The second pass")):
        struck = sum(claim.struck_by == checker for claim in grounds)
        reason = f"{name} struck {struck} of {counted(left, 'claim')} for a score {side} the rubric's."
        left -= struck
        yield reason, base.value + (given - base.value) * left / len(grounds)
    if rechecked is None:
        yield "The second pass gave no answer, so the rubric's score stands.", base.value
    else:
        yield f"The second pass gave it {rechecked:.1f}.", rechecked
    yield "It is held within one point of the rubric's range.", base.high + LEEWAY if raises else base.low - LEEWAY
    if raises and (capping := limiting_claim(rubric.dimensions)) and capping.cap is not None:
        yield f"No model lifts a cap: “{capping.text}”", capping.cap
    if raises:
        yield "No model lifts a penalty.", ceiling(rubric.dimensions)


def _between(value: float, one: float, other: float) -> float:
    return round(min(max(one, other), max(min(one, other), value)), 1)
