"""What passing tests earn where we measured them: the code that they run, times how often their checks object."""

from math import sqrt

from vetrepo.judge.rubric.points import Claimant, ramp
from vetrepo.records.assessment import Claim
from vetrepo.records.strength import StrengthFacts
from vetrepo.rules.phrases import breakage_noticed

FULL_COVERAGE = 90  # percent; the rest is mostly other platforms and errors that cannot happen
# Of the places that did not crash, those that a check caught. Even `is not None` catches a few.
TOOTHLESS, SHARP = 0.2, 0.8
FEWEST_VERDICTS = 3  # where the time ran out


def is_measured(facts: StrengthFacts) -> bool:
    return _checkable(facts) >= (FEWEST_VERDICTS if facts.tried < facts.planned else 1)


def reach(facts: StrengthFacts) -> float:
    return ramp(facts.coverage_percent or 0, nothing_at=0, all_at=FULL_COVERAGE)


def teeth(facts: StrengthFacts, leaning: int = 0) -> float:
    """From 0 to 1. `leaning` moves it by so many standard errors of the sample (Wilson's interval)."""
    caught, size, square = facts.noticed_by_a_check, _checkable(facts), leaning**2
    rate = (caught + square / 2 + leaning * sqrt(caught * (size - caught) / size + square / 4)) / (size + square)
    return ramp(rate, nothing_at=TOOTHLESS, all_at=SHARP)


def cost(claimant: Claimant, facts: StrengthFacts, at_stake: float) -> Claim:
    """What the breaks that no check caught take from the points that the tests would else earn."""
    sharpness = teeth(facts)
    # The places that there was no time for could have gone either way.
    untried = 1 - facts.tried / facts.planned
    return claimant.claim(
        breakage_noticed(facts),
        -at_stake * (1 - sharpness),
        could_lose=at_stake * max(sharpness - teeth(facts, -1), untried * sharpness / 2),
        could_gain=at_stake * max(teeth(facts, +1) - sharpness, untried * (1 - sharpness)),
        estimate=untried > 0,
    )


def _checkable(facts: StrengthFacts) -> int:
    """A crash or a hang comes before any check, and even a test with none notices it."""
    return facts.tried - facts.crashed - facts.hung
