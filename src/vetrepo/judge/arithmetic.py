"""How claims add up to a score. Any judge's claims, and those that outlive the Verifier, go through here."""

from collections.abc import Iterable, Sequence

from vetrepo.records.assessment import Claim, Dimension, Judgement, Score

LOWEST, HIGHEST = 1.0, 10.0
MIDDLE = (LOWEST + HIGHEST) / 2
QUORUM = 0.5  # of the weight


def dimension(name: str, weight: float, claims: Sequence[Claim], *, judged: bool) -> Dimension:
    """1 plus the claims' points; or no value and the whole range, if there was nothing to go by."""
    if not judged:
        return Dimension(name=name, value=None, low=LOWEST, high=HIGHEST, weight=weight, claims=tuple(claims))
    value = LOWEST + sum(claim.points for claim in claims)
    return Dimension(
        name=name,
        value=_on_scale(value),
        low=_on_scale(value - sum(claim.could_lose for claim in claims)),
        high=_on_scale(value + sum(claim.could_gain for claim in claims)),
        weight=weight,
        provisional=any(claim.estimate for claim in claims),
        claims=tuple(claims),
    )


def add_up(dimensions: Sequence[Dimension]) -> Judgement:
    """The weighted mean, held down by the lowest cap, less the penalties.

    A dimension with no value counts only in the range.
    """
    capping = _capping(dimensions)
    cap, certain_cap = _lowest(capping), _lowest(claim for claim in capping if not claim.estimate)
    feared = [claim.could_cap for each in dimensions for claim in each.claims if claim.could_cap is not None]
    lowest = _mean((each.low, each.weight) for each in dimensions)
    highest = _mean((each.high, each.weight) for each in dimensions)
    score = Score(
        value=_held_down(uncapped(dimensions), cap, _penalty(dimensions)),
        low=_held_down(lowest, min([cap, *feared]), _penalty(dimensions)),
        high=_held_down(highest, certain_cap, _penalty(dimensions, estimates=False)),
    )
    return Judgement(score=score, dimensions=tuple(dimensions))


def uncapped(dimensions: Sequence[Dimension]) -> float:
    """If most tools failed, the middle of the scale makes up a quorum, or a tidy history alone would earn a 10."""
    known = [(each.value, each.weight) for each in dimensions if each.value is not None]
    lacking = QUORUM * sum(each.weight for each in dimensions) - sum(weight for _, weight in known)
    return _mean([*known, (MIDDLE, max(0, lacking))])


def limiting_claim(dimensions: Iterable[Dimension]) -> Claim | None:
    """The claim with the lowest cap."""
    return min(_capping(dimensions), key=lambda claim: claim.cap or LOWEST, default=None)


def binding_claim(dimensions: Sequence[Dimension]) -> Claim | None:
    """The one whose cap holds the score down, if any does."""
    limit = limiting_claim(dimensions)
    return limit if limit and (limit.cap or LOWEST) < round(uncapped(dimensions), 1) else None


def ceiling(dimensions: Sequence[Dimension]) -> float:
    """The most that the caps and the penalties leave."""
    return _held_down(HIGHEST, _lowest(_capping(dimensions)), _penalty(dimensions))


def _penalty(dimensions: Iterable[Dimension], *, estimates: bool = True) -> float:
    return sum(claim.penalty for each in dimensions for claim in each.claims if estimates or not claim.estimate)


def _held_down(mean: float, cap: float, penalty: float) -> float:
    """The first points of a penalty go nearly in full and the last ever more slowly, so that bad projects still differ.

    The more a cap has taken, the less a penalty does. So under one cap, what is better built still comes first.
    """
    room, whole = min(mean, cap) - LOWEST, mean - LOWEST
    return _on_scale(LOWEST + room / (1 + penalty * room / whole**2) if penalty and room > 0 else min(mean, cap))


def _capping(dimensions: Iterable[Dimension]) -> list[Claim]:
    return [claim for each in dimensions for claim in each.claims if claim.cap is not None]


def _lowest(capping: Iterable[Claim]) -> float:
    return min((claim.cap or LOWEST for claim in capping), default=HIGHEST)


def _mean(weighted: Iterable[tuple[float, float]]) -> float:
    pairs = list(weighted)
    total = sum(weight for _, weight in pairs)
    # Rounded so that float noise cannot send equal means to different sides of a half.
    return round(sum(value * weight for value, weight in pairs) / total, 6) if total else MIDDLE


def _on_scale(value: float) -> float:
    return round(min(HIGHEST, max(LOWEST, value)), 1)
