"""Upkeep: was it built in steps, and is it looked after? The number of authors never counts."""

from collections.abc import Iterator
from math import log

from vetrepo.judge.rubric.points import Claimant, ramp
from vetrepo.records.assessment import Claim
from vetrepo.rules.dossier import Dossier, Part
from vetrepo.rules.history import DORMANT_DAYS
from vetrepo.rules.phrases import DAYS_IN_A_YEAR, ago
from vetrepo.rules.suite import Standing, Tally
from vetrepo.text import counted

STEPS, ENOUGH_COMMITS = 3.0, 20
RECENCY, FRESH_YEARS, STALE_YEARS = 6.0, 0.5, 3
# The top of the scale says "looked after". A dormant application's cap falls from the first to the second.
DORMANT_CAP, ABANDONED_CAP, ABANDONED_YEARS = 8.0, 7.0, 4
STABLE_FAILING_SHARE = 0.02


def claims(dossier: Dossier) -> Iterator[Claim]:
    if not (history := dossier.history):
        return
    claimant, facts = Claimant((history.id,)), history.facts
    yield claimant.claim(
        f"It has {counted(facts.commits, 'commit')}, made in {counted(facts.active_months, 'active month')}.",
        STEPS * ramp(log(max(1, facts.commits)), nothing_at=0, all_at=log(ENOUGH_COMMITS)),
    )

    days = facts.days_since_last_commit
    years = days / DAYS_IN_A_YEAR
    recent = RECENCY * ramp(years, nothing_at=STALE_YEARS, all_at=FRESH_YEARS)
    cap = None
    if dossier.application and days > DORMANT_DAYS:
        abandoned = ramp(years, nothing_at=DORMANT_DAYS / DAYS_IN_A_YEAR, all_at=ABANDONED_YEARS)
        cap = round(DORMANT_CAP - (DORMANT_CAP - ABANDONED_CAP) * abandoned, 1)
    subject = "This application's" if cap else "The"
    yield claimant.claim(f"{subject} last commit was {ago(days)}.", recent, cap=cap)
    if quiet := RECENCY - recent:
        for part in dossier.parts:
            yield from _finished_library(part, quiet)
        if unknown := round(1 - sum(part.share for part in dossier.parts if part.dependencies), 2):
            text = "It may be a finished library, which can be quiet; we could not tell."
            yield Claimant((history.id,), unknown).claim(text, could_gain=quiet)


def _finished_library(part: Part, quiet: float) -> Iterator[Claim]:
    """A library whose tests still pass gets back what its quiet cost."""
    if not part.dependencies or part.application or not part.suite:
        return
    tally, claimant = Tally.of(part.suite.facts), Claimant.about(part, part.dependencies.id, part.suite.id)
    if tally.standing is Standing.RAN and tally.failing_share <= STABLE_FAILING_SHARE:
        yield claimant.claim("It is a library whose tests still pass, so being quiet costs nothing.", quiet)
    elif tally.standing is Standing.NOT_RUN:
        yield claimant.estimate("It is a library, and may be quiet because it is finished.", quiet, out_of=quiet)
