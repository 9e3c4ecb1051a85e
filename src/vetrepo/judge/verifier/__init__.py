"""The Verifier: reads each claim's words against the raw evidence that it cites, and strikes what does not hold.

It shares no code with the rubric beyond the arithmetic, so it serves any judge's free text.
"""

from collections.abc import Mapping, Sequence

from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.judge.verifier.check import Check
from vetrepo.judge.verifier.figures import check_figures
from vetrepo.judge.verifier.names import check_names, functions_named, narrowed
from vetrepo.judge.verifier.statements import check_statements
from vetrepo.judge.verifier.unread import unread_words
from vetrepo.records.assessment import Claim, Correction, Judgement, Verification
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
    """Why the claim cannot stand, or None if it can. If `strict`, as for a model's, all of it must be checked."""
    if not claim.evidence:
        return "It cites no evidence."
    if missing := [name for name in claim.evidence if name not in evidence]:
        return f"It cites {missing[0]}, and there is no such evidence."
    cited = [narrowed(claim.text, evidence[name]) for name in dict.fromkeys(claim.evidence)]

    words, named = check_names(claim.text, cited)
    functions = functions_named(claim.text, cited)

    def read(words: str) -> list[Check]:
        return [*check_figures(words, cited, functions), *check_statements(words, cited)]

    measured = read(words)
    if failed := next((check for check in (*named, *measured) if not check.holds), None):
        return failed.reason

    unmeasured = [item for item in cited if item.status is EvidenceStatus.NOT_MEASURED]
    if claim.points and unmeasured and not claim.estimate:
        return f"Its points rest on {unmeasured[0].id}, which was not measured."
    if claim.cap is not None and not any(item.data for item in cited):
        return f"It caps the score on {cited[0].id}, which was not measured."
    if claim.points > 0 and not measured:
        return "It takes credit, and says nothing that the evidence can confirm."
    if strict and not (measured or named):
        return "It says nothing that the evidence can confirm."
    if strict and (unread := unread_words(words, read, functions)):
        return f"It says more than the evidence can confirm: {', '.join(f'“{word}”' for word in unread[:5])}."
    return None
