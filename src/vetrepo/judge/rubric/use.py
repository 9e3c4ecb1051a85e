"""What using the application makes of the points for its start."""

from collections.abc import Iterator

from vetrepo.judge.rubric.points import Claimant, says
from vetrepo.records.assessment import Claim
from vetrepo.records.use import UseFacts
from vetrepo.rules.results import Cited
from vetrepo.rules.use import UseTally

UNUSED = 0.75  # of the start's worth: an application that answers can still fail at everything that it is asked
ALL_BROKEN_PENALTY = 4.0
FEW = 5  # pages and operations: fewer are judged as if so many, or one slip would cost everything


def claims(use: Cited[UseFacts], worth: float, *, dead_cap: float, could_cap: float | None) -> Iterator[Claim]:
    """`could_cap` holds the bottom of the range while most of it is unseen."""
    claimant, tally = Claimant((use.id,)), UseTally.of_application(use.facts)
    if tally.working:
        yield claimant.claim(says("used", features_working=tally.working), worth * tally.working / tally.total)
    if tally.broken:
        yield claimant.claim(
            says("used_and_broken", features_broken=tally.broken, features_working=tally.working),
            cap=dead_cap if tally.is_dead else None,
            penalty=0 if tally.is_dead else ALL_BROKEN_PENALTY * tally.broken / max(tally.decided, FEW),
        )
    if tally.unknown or use.facts.out_of_time:
        at_stake = worth * tally.unknown / tally.total
        said = says("not_all_used", features_unknown=tally.unknown, use_out_of_time=use.facts.out_of_time)
        claim = claimant.estimate(said, UNUSED * at_stake, out_of=at_stake)
        is_unseen = use.facts.out_of_time or tally.unknown > tally.decided
        yield claim.model_copy(update={"could_cap": could_cap if is_unseen else None})
