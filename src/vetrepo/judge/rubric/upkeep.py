"""Upkeep: is it looked after?

Whoever hands over a repository can write any history, or none. So a history earns a third of the points, and its
absence nothing. The rest, and every cap, goes by what cannot be re-dated: its dependencies' releases, and its tests.
"""

from collections.abc import Iterator
from math import log

from vetrepo.judge.rubric.points import NEGLIGIBLE_SHARE, Claimant, cap_for, ramp, says
from vetrepo.judge.rubric.suite import points_of
from vetrepo.records.assessment import Claim
from vetrepo.records.history import HistoryFacts
from vetrepo.rules.phrases import DAYS_IN_A_YEAR
from vetrepo.rules.results import Part, Results
from vetrepo.rules.suite import SuiteState, Tally

STEPS, ENOUGH_COMMITS = 1.0, 20
RECENCY, FRESH_YEARS, STALE_YEARS = 2.0, 0.5, 3
KEPT_UP, UNSHOWN = 6.0, 0.6  # the share of those points that stands in where nothing shows it
CURRENT_SHARE, BEHIND_SHARE, ABANDONED_SHARE = 0.1, 0.5, 0.8  # of an application's dependencies, outdated
FEW_PACKAGES = 4  # fewer are judged as if so many, or one old package would be a cap
# The top of the scale says "looked after". An application's cap falls from the first to the second as its dependencies
# fall behind, and one that has run for a year on something unsupported gets the first.
BEHIND_CAP, ABANDONED_CAP = 8.0, 7.0
FINISHED = 4.0  # the points for tests with which a quiet library counts as finished
STABLE_SHARE, ROTTING_SHARE = 0.02, 0.2  # of its tests, failing


def claims(results: Results) -> Iterator[Claim]:
    quiet = RECENCY
    if history := results.history:
        steps, recent = _from_history(Claimant((history.id,)), history.facts)
        quiet -= recent.points
        yield from (steps, recent)
    elif results.architecture and (absent := results.without_data(HistoryFacts)):
        yield Claimant((absent[0].id,)).estimate(says("no_history"), 0, out_of=STEPS + RECENCY)
    yield from _unsupported(results)

    unshown = 1.0
    for part in results.parts:
        if claim := _by_its_dependencies(part):
            unshown -= part.share
            yield claim
        elif shown := _by_its_tests(part, results):
            unshown -= part.share * shown
            yield _still_works(part, shown * (KEPT_UP if part.application else KEPT_UP + quiet))
    if (code := results.architecture) and unshown > NEGLIGIBLE_SHARE:
        kind = "upkeep_partly_unknown" if unshown < 1 else "upkeep_unknown"
        said = says(kind, product_lines=code.facts.product_lines)
        claim = Claimant((code.id,), unshown).estimate(said, UNSHOWN * KEPT_UP, out_of=KEPT_UP)
        # A long quiet suggests old dependencies. If that lowered the score, a false date would raise it.
        feared = cap_for(unshown, ABANDONED_CAP) if history and results.application and quiet == RECENCY else None
        yield claim.model_copy(update={"could_cap": feared})


def _from_history(claimant: Claimant, facts: HistoryFacts) -> tuple[Claim, Claim]:
    """Only commits that wrote code count, never their authors. An empty commit or a new badge is no work."""
    steps = facts.commits if facts.code_commits is None else facts.code_commits
    days = facts.days_since_last_commit
    last = says("last_commit", days_since_last_commit=days)
    if facts.days_since_code_commit is not None:
        last = says("last_code_commit", days_since_code_commit=(days := facts.days_since_code_commit))
    grown = ramp(log(max(1, steps)), nothing_at=0, all_at=log(ENOUGH_COMMITS))
    fresh = ramp(days / DAYS_IN_A_YEAR, nothing_at=STALE_YEARS, all_at=FRESH_YEARS)
    return (
        claimant.claim(says("commits", commits=facts.commits, code_commits=facts.code_commits), STEPS * grown),
        claimant.claim(last, RECENCY * fresh),
    )


def _unsupported(results: Results) -> Iterator[Claim]:
    for part in results.parts:
        ended = part.audit.facts.end_of_life if part.audit and part.application else ()
        if part.audit and (days := max((each.days_since for each in ended), default=0)) > DAYS_IN_A_YEAR:
            said = says("long_unsupported", days_unsupported=days)
            yield Claimant.about(part, part.audit.id).claim(said, cap=cap_for(part.share, BEHIND_CAP))


def _by_its_dependencies(part: Part) -> Claim | None:
    """None unless it is an application that is tied to releases, most of whose dates we know."""
    if not part.application or not part.audit:
        return None
    standings = part.audit.facts.standings or ()
    unused = {each.name for each in part.audit.facts.unused or ()}  # or new packages could be added to hide the old
    dated = [it for it in standings if it.last_release or it.days_behind is not None]
    if len(dated) < len(set(part.audit.facts.not_looked_up) - unused):
        return None
    telling = [it for it in dated if it.outdated or it.package.name not in unused]
    if not any(it.outdated or it.package.basis in ("locked", "pinned") for it in telling):
        return None
    outdated = sum(it.outdated for it in telling)
    behind, cap = outdated / max(len(telling), FEW_PACKAGES), None
    if behind >= BEHIND_SHARE:
        abandoned = ramp(behind, nothing_at=BEHIND_SHARE, all_at=ABANDONED_SHARE)
        cap = cap_for(part.share, BEHIND_CAP - (BEHIND_CAP - ABANDONED_CAP) * abandoned)
    said = says("kept_up", outdated_packages=outdated, packages_looked_up=len(standings))
    points = KEPT_UP * ramp(behind, nothing_at=ABANDONED_SHARE, all_at=CURRENT_SHARE)
    return Claimant.about(part, part.audit.id).claim(said, points, cap=cap)


def _by_its_tests(part: Part, results: Results) -> float:
    """From 0 to 1: how far they show that it still works. They say nothing of the age of the versions that it fixes."""
    if not part.dependencies or not part.suite:
        return 0
    facts, tally = part.dependencies.facts, Tally.of(part.suite.facts)
    tied = part.application and part.has_dependencies and (facts.lock_file or facts.pinned)
    if tied or tally.state not in (SuiteState.RAN, SuiteState.NOT_RUN):
        return 0
    passing = ramp(tally.unpassed_share, nothing_at=ROTTING_SHARE, all_at=STABLE_SHARE)
    return passing * ramp(points_of(part, results), nothing_at=0, all_at=FINISHED)


def _still_works(part: Part, points: float) -> Claim:
    assert part.dependencies and part.suite
    claimant = Claimant.about(part, part.dependencies.id, part.suite.id)
    stated = {"library": not part.application, "has_tests": True}
    if Tally.of(part.suite.facts).state is SuiteState.RAN:
        return claimant.claim(says("still_works", **stated), points)
    return claimant.estimate(says("may_still_work", **stated), points, out_of=points)
