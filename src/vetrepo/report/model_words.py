"""Who wrote what, and what a model changed, in the same words for every format. It imports little, for `scan`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from vetrepo.text import counted

if TYPE_CHECKING:
    from vetrepo.records.assessment import Assessment
    from vetrepo.records.explanation import Explanation
    from vetrepo.records.model_use import ModelUse
    from vetrepo.records.trust import TrustReport

BY_RULES = "Written by rules from the measurements."


def model_lines(assessment: Assessment) -> Iterator[str]:
    """For the first screen: what the model did to the score, what Polygraph made of its texts, and what went wrong."""
    if not (model := assessment.model):
        return
    if opinion := assessment.opinion:
        scores = f"The rubric gives {opinion.rubric_score.value:.1f}, and {model.name} gave {opinion.model_score:.1f}"
        corrected = f", corrected to {assessment.score.value:.1f}" if opinion.adjustments else ""
        struck = sum(bool(claim.objection) for claim in opinion.claims)
        yield f"{scores}{corrected}. Struck: {struck or 'none'} of its {counted(len(opinion.claims), 'claim')}."
    else:
        yield f"The score is the rubric's alone, without {model.name}."
    yield from model.notes
    if tally := polygraph_tally(assessment.explanations):
        yield tally


def polygraph_tally(explanations: Sequence[Explanation]) -> str:
    reports = (each.flagged.trust if each.flagged else each.trust for each in explanations)
    verdicts = Counter(report.verdict for report in reports if report)
    tally = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in sorted(verdicts, reverse=True))
    return f"Polygraph on its explanations: {tally}." if verdicts else ""


def byline(explanation: Explanation) -> str:
    if explanation.trust:
        again = " at its second try" if explanation.rewritten else ""
        return f"Written by the model{again}. Polygraph: {rating(explanation.trust)}."
    return BY_RULES


def flagged_label(explanation: Explanation) -> str:
    return f"Do not rely on what the model wrote{', even at its second try' if explanation.rewritten else ''}"


def rating(trust: TrustReport) -> str:
    """Rounded down, so that 69.6 does not read as the 70 of TRUST."""
    return f"{trust.verdict}, {int(trust.trust)} out of 100"


def marked(text: str, trust: TrustReport | None) -> Iterator[tuple[str, bool]]:
    """The text in stretches, each with whether Polygraph found fault with it."""
    done = 0
    for claim in sorted(trust.claims if trust else (), key=lambda claim: claim.start):
        if claim.status in ("contradicted", "unsupported") and claim.end > done:
            start = max(done, claim.start)
            yield text[done:start], False
            yield text[start : claim.end], True
            done = claim.end
    yield text[done:], False


def usage(model: ModelUse) -> str:
    cached = f", and {counted(model.cached_replies, 'reply', 'replies')} from the cache" if model.cached_replies else ""
    tokens = f"{model.input_tokens:,} tokens in and {model.output_tokens:,} out"
    return f"{model.name} at {model.host}: {counted(model.requests, 'request')} with {tokens}{cached}"
