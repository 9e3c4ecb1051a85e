"""The few shapes that every dimension's points take."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from vetrepo.judge.arithmetic import HIGHEST, LOWEST
from vetrepo.records.assessment import Claim, Statement, Value
from vetrepo.rules.results import MINOR_SHARE, Part

FULL_MARKS = HIGHEST - LOWEST
NEGLIGIBLE_SHARE = 0.005


def ramp(value: float, *, nothing_at: float, all_at: float) -> float:
    """From 0 to 1 in a straight line, and level beyond both ends."""
    return min(1.0, max(0.0, (value - nothing_at) / (all_at - nothing_at)))


def cap_for(share: float, cap: float) -> float | None:
    """A cap holds in full when its cause touches nearly all the code, and eases as that share shrinks."""
    eased = round(HIGHEST - (HIGHEST - cap) * ramp(share, nothing_at=0, all_at=1 - MINOR_SHARE), 1)
    return eased if eased < HIGHEST else None


def deducted(earned: Iterable[Claim], costs: Iterable[Claim]) -> Iterator[Claim]:
    """A cost is set against full marks, and takes that share of what is left. So no dimension falls below 1."""
    left = 0.0
    for claim in earned:
        left += claim.points
        yield claim
    for cost in costs:
        points, could_lose = (round(each * left / FULL_MARKS, 2) + 0.0 for each in (cost.points, cost.could_lose))
        left += points
        yield cost.model_copy(update={"points": points, "could_lose": could_lose})


Said = tuple[str, Mapping[str, Value]]


def says(kind: str, /, **stated: Value) -> Said:
    """A kind of claim from knowledge/rubric_sentences.yaml, with the value that it states for each metric."""
    return kind, stated


@dataclass(frozen=True)
class Claimant:
    """Makes claims from some evidence about a share of the code, and scales their points to that share."""

    evidence: tuple[str, ...]
    share: float = 1.0
    part: Part | None = None

    @classmethod
    def about(cls, part: Part, *evidence: str) -> "Claimant":
        return cls(evidence, part.share, part)

    def claim(
        self,
        said: Said,
        points: float = 0,
        *,
        cap: float | None = None,
        penalty: float = 0,
        could_lose: float = 0,
        could_gain: float = 0,
        estimate: bool = False,
    ) -> Claim:
        kind, stated = said
        return Claim(
            text="",
            evidence=self.evidence,
            kind=kind,
            statements=tuple(Statement(metric=it, value=value, evidence=self.evidence) for it, value in stated.items()),
            project=self.part.project.label if self.part else None,
            points=self._scaled(points),
            cap=cap,
            penalty=round(penalty, 2),
            estimate=estimate,
            could_lose=self._scaled(max(0, could_lose)),
            could_gain=self._scaled(max(0, could_gain)),
        )

    def estimate(self, said: Said, points: float, *, out_of: float, cap: float | None = None) -> Claim:
        """Points for what was not measured, which could truly be anything from none to all."""
        return self.claim(said, points, cap=cap, could_lose=points, could_gain=out_of - points, estimate=True)

    def adopt(self, claim: Claim, cap: float | None) -> Claim:
        """A claim that was made as if about all of the code."""
        scaled = {field: self._scaled(getattr(claim, field)) for field in ("points", "could_lose", "could_gain")}
        return claim.model_copy(update={**scaled, "cap": cap, "project": self.part and self.part.project.label})

    def _scaled(self, points: float) -> float:
        return round(points * self.share, 2) + 0.0  # adding zero turns -0.0 into 0.0
