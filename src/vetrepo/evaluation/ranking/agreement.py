"""How far scores agree with reference scores. Pure."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

TOLERANCE = 1.5  # points, for an adversarial case
_RESAMPLES, _FEWEST_FOR_AN_INTERVAL = 1000, 5


class Scored(NamedTuple):
    reference: float
    ours: float
    adversarial: bool = False
    id: str = ""


@dataclass(frozen=True)
class Agreement:
    right: int
    pairs: int

    @property
    def share(self) -> float | None:
        return self.right / self.pairs if self.pairs else None


def in_order(one: Scored, other: Scored) -> bool | None:
    """None for a pair that the reference ties, which is dropped. A pair that we tie is wrong."""
    return None if one.reference == other.reference else (one.reference - other.reference) * (one.ours - other.ours) > 0


def agreement(cases: Sequence[Scored], *, only_with_adversarial: bool = False) -> Agreement:
    pairs = (pair for pair in combinations(cases, 2) if not only_with_adversarial or any(it.adversarial for it in pair))
    verdicts = [verdict for pair in pairs if (verdict := in_order(*pair)) is not None]
    return Agreement(sum(verdicts), len(verdicts))


def interval(cases: Sequence[Scored]) -> tuple[float, float] | None:
    """95%, by resampling repositories: pairs that share one are not independent. None where it would say nothing."""
    if len(cases) < _FEWEST_FOR_AN_INTERVAL:
        return None
    pick = random.Random(0)
    resampled = (agreement(pick.choices(cases, k=len(cases))).share for _ in range(_RESAMPLES))
    shares = sorted(share for share in resampled if share is not None)
    if not shares or shares[0] == shares[-1]:
        return None
    return shares[len(shares) // 40], shares[-1 - len(shares) // 40]


def mean_error(cases: Sequence[Scored]) -> float | None:
    return fmean(abs(case.ours - case.reference) for case in cases) if cases else None


def close(cases: Sequence[Scored]) -> int:
    return sum(round(abs(case.ours - case.reference), 6) <= TOLERANCE for case in cases)


def out_of_order(cases: Sequence[Scored]) -> list[tuple[Scored, Scored]]:
    """Each with the better one first. Those that lie furthest apart in the reference lead."""
    pairs = combinations(sorted(cases, key=lambda it: -it.reference), 2)
    return sorted((it for it in pairs if in_order(*it) is False), key=lambda it: it[1].reference - it[0].reference)
