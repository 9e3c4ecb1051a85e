"""What passing tests earn where we measured them: the code that they run, times how often their checks object."""

from math import sqrt

from vetrepo.judge.rubric.points import Claimant, ramp, says
from vetrepo.records.assessment import Claim
from vetrepo.records.strength import StrengthFacts

FULL_COVERAGE = 90  # percent; the rest is mostly other platforms and errors that cannot happen
# Of the places that did not crash, those that a check caught. Even `is not None` catches a few.
TOOTHLESS, SHARP = 0.2, 0.8
FEWEST_VERDICTS = 3  # where the time ran out


def is_measured(facts: StrengthFacts) -> bool:
    return _checkable(facts) >= (FEWEST_VERDICTS if facts.tried < facts.planned else 1)


def reach(facts: StrengthFacts) -> float:
    return ramp(facts.coverage_percent or 0, nothing_at=0, all_at=FULL_COVERAGE)


def teeth(facts: StrengthFacts) -> float:
    """From 0 to 1. Any suite can use the time up, so only the range gives a short sample the benefit of the doubt."""
    return _teeth(facts, 0)


def cost(claimant: Claimant, facts: StrengthFacts, at_stake: float) -> Claim:
    """What the breaks that no check caught take from the points that the tests would else earn."""
    sharpness, untried = teeth(facts), _untried(facts)
    errors, crashed = 1 + untried, facts.crashed + facts.hung
    return claimant.claim(
        says("breaks_noticed", places_broken=facts.tried, breaks_noticed=facts.noticed, breaks_that_crashed=crashed),
        -at_stake * (1 - sharpness),
        could_lose=at_stake * (sharpness - _teeth(facts, -errors)),
        could_gain=at_stake * max(_teeth(facts, errors) - sharpness, untried * (1 - sharpness)),
        estimate=untried > 0,
    )


def _teeth(facts: StrengthFacts, errors: float) -> float:
    """With the rate moved by so many standard errors of the sample (Wilson's interval)."""
    caught, size, square = facts.noticed_by_a_check, _checkable(facts), errors**2
    rate = (caught + square / 2 + errors * sqrt(caught * (size - caught) / size + square / 4)) / (size + square)
    # A crash warns as well as a check does. But any test notices one, so it counts as far as the checks show teeth.
    crashes = (facts.tried - size) * ramp(rate, nothing_at=TOOTHLESS, all_at=SHARP)
    return ramp((rate * size + crashes) / (size + crashes), nothing_at=TOOTHLESS, all_at=SHARP)


def _untried(facts: StrengthFacts) -> float:
    return 1 - facts.tried / facts.planned


def _checkable(facts: StrengthFacts) -> int:
    """A crash or a hang comes before any check, and even a test with none notices it."""
    return facts.tried - facts.crashed - facts.hung
