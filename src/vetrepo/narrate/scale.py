"""What a score means."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from vetrepo.judge.arithmetic import binding_claim
from vetrepo.judge.rubric.faults import RED_FLAG_CAP
from vetrepo.records.assessment import Finding, Judgement, Score

PROVISIONAL_RANGE = 3.0  # wider than this, and the score could lie in a band that is not even the next one


@dataclass(frozen=True)
class Band:
    scores: str
    starts_at: float
    name: str
    tone: Literal["good", "mixed", "bad"]
    typically: str


SCALE = (
    Band("8.5 to 10", 8.5, "Strong", "good", "a clean install, a broad suite that passes, and good upkeep"),
    Band("6.5 to 8.4", 6.5, "Sound", "good", "real tests and some debt"),
    Band("4.5 to 6.4", 4.5, "Workable", "mixed", "code that runs, with little or no safety net"),
    Band("2.5 to 4.4", 2.5, "Fragile", "bad", "grave faults, failing or hollow tests, or tangled code"),
    Band("1 to 2.4", 1.0, "Unfit", "bad", "code that does not start or work, or has many grave faults"),
)


def band(score: float) -> Band:
    return next(each for each in SCALE if score >= each.starts_at)


def too_wide_to_name(score: Score) -> bool:
    """Or it may not work at all, which a name two bands higher would deny."""
    may_be_dead = band(score.low) is SCALE[-1] and band(score.value) not in SCALE[-2:]
    return may_be_dead or round(score.high - score.low, 1) > PROVISIONAL_RANGE


def is_grave(judgement: Judgement, findings: Sequence[Finding]) -> bool:
    """It has a red flag or a cap as low as one, or a part of it does not run."""
    claims = (claim for each in judgement.dimensions for claim in each.claims if claim.cap is not None)
    capped = any(claim.kind == "stage_fails" or (claim.cap or 0) <= RED_FLAG_CAP for claim in claims)
    return capped or any(finding.red_flag for finding in findings)


def meaning(judgement: Judgement, findings: Sequence[Finding]) -> str:
    """The band's words describe the scale and not this project, of which they need not all be true."""
    score, here = judgement.score, band(judgement.score.value)
    if all(each.value is None for each in judgement.dimensions):
        return "Unknown: nothing could be measured, so this is only the middle of the scale."
    if too_wide_to_name(score):
        text = "Provisional: much could not be measured, so go by the range."
    else:
        text = f"{here.name}: {here.scores} typically means {here.typically}."
    if limit := binding_claim(judgement.dimensions):
        flagged = limit.cap == RED_FLAG_CAP and any(finding.red_flag for finding in findings)
        text += " A red flag caps the score." if flagged else f" One fact caps the score: “{limit.text}”"
    return text
