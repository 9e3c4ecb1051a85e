"""Scores in the words and tones that every page and the terminal share."""

from collections.abc import Iterator
from typing import Literal

from vetrepo.checks.check import title
from vetrepo.narrate.scale import band, too_wide_to_name
from vetrepo.records.assessment import Assessment, Dimension, Reader, Score, Verification
from vetrepo.records.decision import Advice
from vetrepo.text import counted

Tone = Literal["good", "mixed", "bad", "unknown"]

DISCLAIMER = "A person makes the decision. This does not judge any developer's skill."
READERS = {
    Reader.BUYER: "a buyer",
    Reader.HIRING: "hiring",
    Reader.TAKEOVER: "a takeover",
    Reader.DEPENDENCY: "use as a dependency",
}
ADVICE_TONES: dict[Advice, Tone] = {
    Advice.PROCEED: "good",
    Advice.RENEGOTIATE: "mixed",
    Advice.STOP: "bad",
    Advice.UNDECIDED: "unknown",
}


def spread(marked: Score | Dimension) -> str:
    """`range 7.6 to 9.3`, or nothing where a cap or a full measurement leaves no room."""
    return f"range {marked.low:.1f} to {marked.high:.1f}" if marked.low < marked.high else ""


def tone(score: Score) -> Tone:
    """A large green number would say more than a wide range allows."""
    return "unknown" if too_wide_to_name(score) else band(score.value).tone


def verified(verification: Verification) -> str:
    checked = f"The Verifier checked {counted(verification.claims_checked, 'claim')} against the raw evidence"
    if not verification.corrections:
        return f"{checked} and struck none."
    return f"{checked} and struck {len(verification.corrections):,}; the score was {verification.score_before} before."


def rises(assessment: Assessment) -> Iterator[tuple[str, str]]:
    """`No real tests (to 8.9)`, with its fix. A step that only clears the way promises no score."""
    before = (assessment.opinion.rubric_score if assessment.opinion else assessment.score).value
    for step in assessment.improvements:
        yield title(step.rule) + (f" (to {step.score:.1f})" if step.score > before else ""), step.fix
        before = step.score
