"""Is an explanation true to the facts? Polygraph reads a model's output, and never calls a chat model."""

import re
from collections.abc import Sequence

from vetrepo.polygraph.confidence import confidence, find_hedges
from vetrepo.polygraph.passage import Passage
from vetrepo.records.progress import Progress, silent
from vetrepo.records.trust import CheckedClaim, ClaimStatus, FunctionFacts, TrustChecks, TrustReport, TrustVerdict
from vetrepo.settings import Settings

__all__ = ["Polygraph"]

_COMPLEXITY = re.compile(r"complexity (?:score )?(?:of|is) (\d+)", re.IGNORECASE)


class Polygraph:
    """Make one and keep it. It is cheap to make, and safe to share between threads."""

    def __init__(self, settings: Settings, progress: Progress = silent) -> None:
        self._settings, self._progress = settings, progress

    def check(self, text: str, function: FunctionFacts, samples: Sequence[str] = ()) -> TrustReport:
        """`samples` are other explanations of the same function by the same model. No text makes it raise."""
        claims = tuple(
            CheckedClaim(
                text=stated[0],
                status=ClaimStatus.SUPPORTED if stated[1] == str(function.complexity) else ClaimStatus.CONTRADICTED,
                measured=f"complexity {function.complexity}",
                start=stated.start(),
                end=stated.end(),
            )
            for stated in _COMPLEXITY.finditer(text)
        )
        facts = (function.name, function.file.rpartition("/")[2], str(function.complexity), function.risk_level)
        grounding = 25 * sum(fact.lower() in text.lower() for fact in facts)
        sure = confidence(find_hedges(Passage.of(text)))
        wrong = [claim for claim in claims if claim.status is ClaimStatus.CONTRADICTED]
        trust = min((2 * grounding + sure) / 3, 44 if wrong else 69)
        fault = f"“{wrong[0].text}” is contradicted by {wrong[0].measured}" if wrong else "the tone was not judged"
        return TrustReport(
            trust=round(trust, 1),
            verdict=TrustVerdict.REVIEW if trust >= 45 else TrustVerdict.FLAG,
            reason=f"Weakest check: {'grounding' if wrong else 'sentiment'}: {fault}.",
            checks=TrustChecks(consistency=None, grounding=grounding, sentiment=None, confidence=sure),
            claims=claims,
        )
