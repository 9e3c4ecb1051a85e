"""Upkeep: was it built in steps, and is it looked after? Only commits that wrote code count, never their authors."""

from collections.abc import Iterator
from math import log

from vetrepo.judge.rubric.points import Claimant, cap_for, ramp
from vetrepo.judge.rubric.suite import points_of
from vetrepo.records.assessment import Claim
from vetrepo.records.history import HistoryFacts
from vetrepo.rules.dossier import Dossier, Part
from vetrepo.rules.excuses import unproven_tests
from vetrepo.rules.history import DORMANT_DAYS
from vetrepo.rules.phrases import DAYS_IN_A_YEAR, ago
from vetrepo.rules.suite import Standing, Tally
from vetrepo.text import counted

STEPS, ENOUGH_COMMITS = 3.0, 20
RECENCY, FRESH_YEARS, STALE_YEARS = 6.0, 0.5, 3
# The top of the scale says "looked after". A dormant application's cap falls from the first to the second,
# and one that has run for a year on something unsupported gets the first.
DORMANT_CAP, ABANDONED_CAP, ABANDONED_YEARS = 8.0, 7.0, 4
FINISHED = 4.0  # the points for tests with which a quiet library counts as finished
STABLE_SHARE, ROTTING_SHARE = 0.02, 0.2  # of its tests, failing


def claims(dossier: Dossier) -> Iterator[Claim]:
    if not (history := dossier.history):
        return
    claimant, facts = Claimant((history.id,)), history.facts
    steps = facts.commits if facts.code_commits is None else facts.code_commits
    wrote = "" if facts.code_commits is None else f", of which {steps:,} wrote code that is still there"
    yield claimant.claim(
        f"It has {counted(facts.commits, 'commit')}{wrote}.",
        STEPS * ramp(log(max(1, steps)), nothing_at=0, all_at=log(ENOUGH_COMMITS)),
    )

    days, since = idleness(facts)
    years = days / DAYS_IN_A_YEAR
    recent = RECENCY * ramp(years, nothing_at=STALE_YEARS, all_at=FRESH_YEARS)
    cap = None
    if dossier.application and days > DORMANT_DAYS:
        abandoned = ramp(years, nothing_at=DORMANT_DAYS / DAYS_IN_A_YEAR, all_at=ABANDONED_YEARS)
        cap = round(DORMANT_CAP - (DORMANT_CAP - ABANDONED_CAP) * abandoned, 1)
    subject = "This application's" if cap else "The"
    yield claimant.claim(f"{subject} {since}.", recent, cap=cap)
    yield from _unsupported(dossier)
    if quiet := RECENCY - recent:
        for part in dossier.parts:
            yield from _finished_library(part, dossier, quiet)
        if unknown := round(1 - sum(part.share for part in dossier.parts if part.dependencies), 2):
            text = "It may be a finished library, which can be quiet; we could not tell."
            yield Claimant((history.id,), unknown).claim(text, could_gain=quiet)


def idleness(history: HistoryFacts) -> tuple[int, str]:
    """The days since the code was worked on, and that in words. An empty commit or a new badge is no work."""
    if history.days_since_code_commit is not None:
        return history.days_since_code_commit, f"code was last added to {ago(history.days_since_code_commit)}"
    return history.days_since_last_commit, f"last commit was {ago(history.days_since_last_commit)}"


def _unsupported(dossier: Dossier) -> Iterator[Claim]:
    for part in dossier.parts:
        ended = part.audit.facts.end_of_life if part.audit and part.application else ()
        if part.audit and any(each.days_since > DAYS_IN_A_YEAR for each in ended):
            text = "This application is tied to a runtime or framework that has long been unsupported."
            yield Claimant.about(part, part.audit.id).claim(text, cap=cap_for(part.share, DORMANT_CAP))


def _finished_library(part: Part, dossier: Dossier, quiet: float) -> Iterator[Claim]:
    """A library gets back what its quiet cost, as far as its tests show that it still works."""
    if not part.dependencies or part.application or not part.suite:
        return
    tally, claimant = Tally.of(part.suite.facts), Claimant.about(part, part.dependencies.id, part.suite.id)
    unpassed = tally.share_with(unproven_tests(part, dossier))
    shown = ramp(points_of(part, dossier), nothing_at=0, all_at=FINISHED)
    shown *= ramp(unpassed, nothing_at=ROTTING_SHARE, all_at=STABLE_SHARE)
    if tally.standing is Standing.RAN and shown:
        costs = "nothing" if shown == 1 else "less"
        yield claimant.claim(f"It is a library with working tests, so being quiet costs {costs}.", quiet * shown)
    elif tally.standing is Standing.NOT_RUN:
        yield claimant.estimate(
            "It is a library, and may be quiet because it is finished.", quiet * shown, out_of=quiet
        )
