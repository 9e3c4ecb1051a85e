"""The rubric: five dimensions, each 1 plus the points of its claims. docs/score.md gives the reasoning.

Each module opens with its figures. A change to any of them needs a new `RUBRIC_VERSION`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.judge.rubric import code, dependencies, faults, runs, tests, upkeep
from vetrepo.judge.rubric.points import Claimant, says
from vetrepo.judge.wording import worded
from vetrepo.records.assessment import Claim, Dimension, Finding, Judgement, Reader
from vetrepo.records.evidence import Evidence, EvidenceStatus
from vetrepo.records.running import PartRole
from vetrepo.rules.results import Results

RUBRIC_VERSION = "3"


@dataclass(frozen=True)
class Criterion:
    name: str
    claims: Callable[[Results], Iterable[Claim]]
    """None at all when there is nothing to go by."""
    tools: tuple[str, ...]


RUBRIC = (
    Criterion("Runs", runs.claims, ("check_build", "use_application")),
    Criterion("Tests", tests.claims, ("run_tests", "check_test_strength")),
    Criterion("Code", code.claims, ("read_architecture", "run_linter")),
    Criterion("Dependencies", dependencies.claims, ("check_dependencies", "audit_dependencies")),
    Criterion("Upkeep", upkeep.claims, ("analyze_git_history",)),
)

# In the order of RUBRIC. A dimension that weighs nothing caps nothing either.
WEIGHTS: dict[Reader | None, tuple[float, ...]] = {
    None: (0.20, 0.40, 0.20, 0.10, 0.10),
    Reader.BUYER: (0.20, 0.35, 0.20, 0.15, 0.10),
    Reader.HIRING: (0.25, 0.40, 0.30, 0.05, 0.00),
    Reader.TAKEOVER: (0.25, 0.35, 0.25, 0.10, 0.05),
    Reader.DEPENDENCY: (0.15, 0.40, 0.10, 0.15, 0.20),
}


def judge(evidence: Sequence[Evidence], findings: Sequence[Finding], reader: Reader | None = None) -> Judgement:
    results = Results.of(evidence)
    return worded(judge_results(results, findings, reader), results.parts)


def judge_results(results: Results, findings: Sequence[Finding], reader: Reader | None) -> Judgement:
    """Without words. A library that the application does not use can lower its score, and cannot raise it."""
    whole = _judged(results, findings, reader)
    unused = [(part, part.dependencies.id) for part in results.parts if part.unused and part.dependencies]
    if not unused:
        return whole
    alone = _judged(results.without_unused_libraries(), findings, reader)
    if alone.score.value > whole.score.value:
        return whole
    said = says("unused_library", role=PartRole.UNUSED_LIBRARY)
    first, *others = alone.dimensions
    claims = (*first.claims, *(Claimant.about(part, cited).claim(said) for part, cited in unused))
    return add_up([first.model_copy(update={"claims": claims}), *others])


def _judged(results: Results, findings: Sequence[Finding], reader: Reader | None) -> Judgement:
    of_findings = list(dict.fromkeys(filter(None, map(faults.claim_for, findings))))
    weighted = zip(RUBRIC, WEIGHTS[reader], strict=True)
    return add_up([_dimension(criterion, weight, results, of_findings) for criterion, weight in weighted])


def _dimension(criterion: Criterion, weight: float, results: Results, of_findings: Sequence[Claim]) -> Dimension:
    unmeasured = {item.id for item in results.evidence if item.status is EvidenceStatus.NOT_MEASURED}
    claims = [
        claim.model_copy(update={"estimate": True}) if claim.points and unmeasured & {*claim.evidence} else claim
        for claim in criterion.claims(results)
    ]
    judged = bool(claims)
    gaps = tuple(item.id for item in results.evidence if item.tool in criterion.tools and item.id in unmeasured)
    if gaps and not judged:
        claims.append(Claimant(gaps).claim(says("unmeasured")))
    if not weight:
        claims = [claim.model_copy(update={"cap": None}) for claim in claims]
    claims += [claim for claim in of_findings if _home(claim, results) is criterion]
    return dimension(criterion.name, weight, claims, judged=judged)


def _home(claim: Claim, results: Results) -> Criterion:
    """The dimension under which a finding is listed: that of its tool, or else Code."""
    tools = {item.tool for item in results.evidence if item.id in claim.evidence}
    return next((criterion for criterion in RUBRIC if tools & {*criterion.tools}), RUBRIC[2])
