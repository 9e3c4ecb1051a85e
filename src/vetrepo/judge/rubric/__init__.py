"""The rubric: five dimensions, each 1 plus the points of its claims. docs/score.md gives the reasoning.

Each dimension's module opens with its figures. A change to any of them needs a new `RUBRIC_VERSION`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.judge.rubric import code, dependencies, runs, tests, upkeep
from vetrepo.records.assessment import Claim, Dimension, Finding, Judgement
from vetrepo.records.evidence import Evidence, EvidenceStatus
from vetrepo.rules.dossier import Dossier

RUBRIC_VERSION = "1"
RED_FLAG_CAP = 4.0


@dataclass(frozen=True)
class Criterion:
    name: str
    weight: float
    claims: Callable[[Dossier], Iterable[Claim]]
    """None at all when there is nothing to go by."""
    tools: tuple[str, ...]


RUBRIC = (
    Criterion("Runs", 0.20, runs.claims, ("check_build",)),
    Criterion("Tests", 0.40, tests.claims, ("run_tests",)),
    Criterion("Code", 0.20, code.claims, ("read_architecture", "run_linter")),
    Criterion("Dependencies", 0.10, dependencies.claims, ("check_dependencies",)),
    Criterion("Upkeep", 0.10, upkeep.claims, ("analyze_git_history",)),
)


def judge(evidence: Sequence[Evidence], findings: Sequence[Finding]) -> Judgement:
    dossier = Dossier.of(evidence)
    red_flags = [finding for finding in findings if finding.red_flag]
    return add_up([_dimension(criterion, dossier, red_flags) for criterion in RUBRIC])


def _dimension(criterion: Criterion, dossier: Dossier, red_flags: Sequence[Finding]) -> Dimension:
    unmeasured = {item.id for item in dossier.evidence if item.status is EvidenceStatus.NOT_MEASURED}
    claims = [
        claim.model_copy(update={"estimate": True}) if claim.points and unmeasured & {*claim.evidence} else claim
        for claim in criterion.claims(dossier)
    ]
    judged = bool(claims)
    gaps = tuple(item.id for item in dossier.evidence if item.tool in criterion.tools and item.id in unmeasured)
    if gaps and not judged:
        claims.append(Claim(text="This could not be measured, so it is left out of the score.", evidence=gaps))
    claims += [
        Claim(text=flag.message, evidence=flag.evidence, cap=RED_FLAG_CAP)
        for flag in red_flags
        if _home(flag, dossier) is criterion
    ]
    return dimension(criterion.name, criterion.weight, claims, judged=judged)


def _home(flag: Finding, dossier: Dossier) -> Criterion:
    """The dimension under which a red flag is listed: that of its tool, or else Code."""
    tools = {item.tool for item in dossier.evidence if item.id in flag.evidence}
    return next((criterion for criterion in RUBRIC if tools & {*criterion.tools}), RUBRIC[2])
