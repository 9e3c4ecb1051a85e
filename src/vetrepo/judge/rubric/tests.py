"""Tests: would they warn whoever broke the code? Each part's suite earns its points, and here they meet the caps."""

from collections.abc import Iterator, Sequence

from vetrepo.judge.rubric import strength, suite
from vetrepo.judge.rubric.code import size_of
from vetrepo.judge.rubric.points import FULL_MARKS, NEGLIGIBLE_SHARE, Claimant, cap_for, ramp, says
from vetrepo.records.assessment import Claim
from vetrepo.records.strength import StrengthFacts
from vetrepo.rules.code import plain_lines, risky_percent
from vetrepo.rules.results import Part, Results
from vetrepo.rules.suite import SMALLEST_PRODUCT, SuiteState, Tally

NO_TESTS_CAP, SAFETY_NET = 6.0, 3.0  # the cap, and the points at which it has lifted: a token test does not lift it
FAILING_CAP = 4.0
DEAF_PLACES, DEAF_COVERAGE = 10, 50  # a suite that runs this much and notices nothing, not even a crash, cannot fail
# A 5 or 6 with no tests presumes decent structure. The penalty grows with untested code that is tangled and long.
TANGLED_PENALTY, DECENT_PERCENT, TANGLED_PERCENT = 2.5, 10, 60
READABLE_LINES, UNREADABLE_LINES = 500, 2000
# About what reading takes off an untested server. Without it, a language whose handlers we cannot follow would pay.
UNREVIEWED_PENALTY, A_SERVER = 1.5, 5  # operations
# The top band, from 8.5, says "a broad suite". One that reaches too little logic to fill the sample of breaks is not.
FULL_SAMPLE, NARROW_CAP = 20, 8.4


def claims(results: Results) -> Iterator[Claim]:
    suites = [(part, suite.claims(part, results)) for part in results.parts if part.suite]
    rest = 1 - sum(part.share for part, _ in suites)
    shares = [(part.share, made) for part, made in suites]
    elsewhere = list(_elsewhere(results, rest, bool(suites))) if rest > NEGLIGIBLE_SHARE else []
    shares += [(rest, elsewhere)] if elsewhere else []

    exposed = sum(share * _exposure(made) for share, made in shares)
    failing = sum(part.share for part, _ in suites if _is_failing(part))
    for part, made in suites:
        if _is_failing(part):
            yield from _capped(made, Claimant.about(part), made[-1], cap_for(failing, FAILING_CAP))
        else:
            yield from _capped_if_exposed(made, Claimant.about(part), exposed)
    if elsewhere:
        yield from _capped_if_exposed(elsewhere, Claimant((), rest), exposed)
    yield from _exposed_and_tangled(results, exposed, shares)
    yield from _exposed_and_unreviewed(results, exposed)
    yield from _narrow(results)


def _narrow(results: Results) -> Iterator[Claim]:
    """It goes by the places that there are, not those there was time for. More tests or more lines add none."""
    samples = [(it, it.strength) for it in results.parts if it.strength and strength.is_measured(it.strength.facts)]
    if not samples and (code := results.architecture) and plain_lines(code.facts) < SMALLEST_PRODUCT:
        said = says("too_small_for_a_broad_suite", **size_of(code.facts))
        yield Claimant((code.id,)).claim(said, cap=NARROW_CAP)
    if not samples or sum(sample.facts.planned for _, sample in samples) >= FULL_SAMPLE:
        return
    part, sample = max(samples, key=lambda each: each[0].share)
    if cap := cap_for(sum(each.share for each, _ in samples), NARROW_CAP):
        yield Claimant.about(part, sample.id).claim(says("narrow_suite", places_broken=sample.facts.tried), cap=cap)


def _exposure(made: Sequence[Claim], *, at_best: bool = False) -> float:
    """1 where nothing would catch a mistake, and 0 where there is a safety net."""
    points = sum(claim.points + claim.could_gain * at_best for claim in made)
    return ramp(points, nothing_at=SAFETY_NET, all_at=0)


def _is_failing(part: Part) -> bool:
    assert part.suite
    tally = Tally.of(part.suite.facts)
    if tally.state not in (SuiteState.RAN, SuiteState.NOT_RUN):
        return tally.state is SuiteState.BROKEN or (tally.known > 0 and not tally.passing)
    mostly = tally.failing + tally.known + tally.unproven > tally.passing + tally.excused
    return mostly or (part.strength is not None and _is_deaf(part.strength.facts))


def _is_deaf(facts: StrengthFacts) -> bool:
    enough = DEAF_PLACES if facts.tried < facts.planned else DEAF_PLACES // 2  # a small product has no more places
    return not facts.noticed and facts.tried >= enough and (facts.coverage_percent or 0) >= DEAF_COVERAGE


def _capped_if_exposed(made: Sequence[Claim], claimant: Claimant, exposed: float) -> list[Claim]:
    """The cap goes on a cost that takes most of what was earned, or else on the claim that earned so little."""
    costliest, best = min(made, key=lambda claim: claim.points), max(made, key=lambda claim: claim.points)
    bearer = costliest if -costliest.points > best.points / 2 else best
    return _capped(made, claimant, bearer, cap_for(exposed, NO_TESTS_CAP) if _exposure(made) else None)


def _capped(made: Sequence[Claim], claimant: Claimant, bearer: Claim, cap: float | None) -> list[Claim]:
    return [claimant.adopt(claim, cap if claim is bearer else None) for claim in made]


def _exposed_and_tangled(
    results: Results, exposed: float, shares: Sequence[tuple[float, Sequence[Claim]]]
) -> Iterator[Claim]:
    if not (code := results.architecture) or exposed <= 0.5:
        return
    percent, unread = risky_percent(code.facts), code.facts.unread_lines
    at_worst = percent + (100 - percent) * unread / (code.facts.product_lines or 1)  # or hiding code would pay
    tangled = ramp(at_worst, nothing_at=DECENT_PERCENT, all_at=TANGLED_PERCENT)
    if tangled := tangled * ramp(code.facts.product_lines, nothing_at=READABLE_LINES, all_at=UNREADABLE_LINES):
        said = says("untested_and_tangled", percent_risky=percent, unread_lines=unread)
        may_lift = sum(share * _exposure(made, at_best=True) for share, made in shares) <= 0.5
        yield Claimant((code.id,)).claim(said, penalty=TANGLED_PENALTY * tangled * exposed, estimate=may_lift)


def _exposed_and_unreviewed(results: Results, exposed: float) -> Iterator[Claim]:
    is_reviewed = results.review and results.review.facts.routes_read
    if exposed <= 0.5 or is_reviewed or results.only_libraries or not (inventory := results.inventory):
        return
    if (served := len(inventory.facts.operations)) >= A_SERVER:
        said = says("untested_and_unreviewed", operations_served=served)
        yield Claimant((inventory.id,)).claim(said, penalty=UNREVIEWED_PENALTY * exposed, estimate=True)


def _elsewhere(results: Results, rest: float, others_ran: bool) -> Iterator[Claim]:
    """By reading, for the `rest` of the code: the share that has no test run of its own."""
    if not results.architecture:
        return
    code = results.architecture.facts
    suites = [part.suite.facts for part in results.parts if part.suite]
    if code.written_tests > sum(each.written_tests for each in suites):
        own: float = max(0, code.asserting_tests - sum(each.asserting_tests for each in suites))
    else:
        own = max(0, code.test_lines - sum(each.test_lines for each in suites)) / suite.TEST_LINES_PER_TEST
    # It may also be reached by the other tests, as a C extension is by a Python suite.
    tests = max(own, rest * code.asserting_tests)

    found = suite.found_by_reading(code.asserting_tests, code.test_lines, code.written_tests)
    said = says("code_without_a_run" if others_ran else "nothing_ran", **found, product_lines=code.product_lines)
    claimant = Claimant((results.architecture.id,))
    likely = suite.UNRUN * suite.worth(tests, rest * code.product_lines)
    yield claimant.estimate(said, likely, out_of=FULL_MARKS) if tests else claimant.claim(said)
