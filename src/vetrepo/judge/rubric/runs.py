"""Runs: does it install, build and start, with how much help, and does it then work?"""

from collections.abc import Iterator, Sequence

from vetrepo.judge.arithmetic import HIGHEST
from vetrepo.judge.rubric import use
from vetrepo.judge.rubric.points import FULL_MARKS, NEGLIGIBLE_SHARE, Claimant, Said, cap_for, says
from vetrepo.records.assessment import Claim
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import Fault, Stage, StartedBy, Status
from vetrepo.rules.results import Part, Results, status_of
from vetrepo.rules.use import served_tally

# A stage that is not needed leaves its points to the others.
WORTH = {"install": 5, "build": 2, "start": 2}
WORTH_TO_AN_APPLICATION = {"install": 3, "build": 2, "start": 4}
UNTRIED = 0.6  # of a stage's worth
UNTRIED_WITHOUT_MANIFEST = 0.35

SETUP_COST, MAX_SETUP_COST = 1.0, 2.0  # for each thing that the project's own files call for
WORKAROUND_COST, MAX_WORKAROUND_COST = 2.0, 4.0  # for each that we had to find out

DEAD_CAP = 2.0  # it does not install, or does not start, and nothing shows that it ever works
FRAGILE_CAP = 4.0

_METRICS = {"install": "installs", "build": "builds", "start": "starts"}
_ONLY_SEEN = (StartedBy.REQUEST, StartedBy.PAGE_FILES, StartedBy.PARSING)


def claims(results: Results) -> Iterator[Claim]:
    built = [(part, part.build) for part in results.parts if part.build]
    made = (_stages(Claimant((it.id,), _weight(part, results), part), part, it.facts, results) for part, it in built)
    yield from _with_use([claim for each in made for claim in each], results)
    rest = 1 - sum(part.share for part, _ in built)
    if built and rest > NEGLIGIBLE_SHARE and (code := results.architecture):
        said = says("untried_code", product_lines=code.facts.product_lines)
        yield Claimant((code.id,), rest).estimate(said, UNTRIED * FULL_MARKS, out_of=FULL_MARKS)


def _with_use(made: Sequence[Claim], results: Results) -> list[Claim]:
    """Where we used it, what we saw takes the place of the servers' having answered."""
    answered = [claim for claim in made if claim.kind == "start_only_seen"]
    if not (answered and results.use and served_tally(results).decided):
        return list(made)
    worth = sum(claim.points + claim.could_gain for claim in answered)
    could_cap = min((claim.could_cap for claim in answered if claim.could_cap), default=None)
    used = use.claims(results.use, worth, dead_cap=DEAD_CAP, could_cap=could_cap)
    return [*(claim for claim in made if claim not in answered), *used]


def _weight(part: Part, results: Results) -> float:
    """An application's parts weigh alike. While one of them fails, the others are of no use and weigh nothing."""
    if not part.essential:
        return part.share
    essential = [each for each in results.parts if each.essential and each.build]
    deciding = [each for each in essential if _cap(each) < HIGHEST] or essential
    return sum(each.share for each in essential) / len(deciding) if part in deciding else 0


def _stages(claimant: Claimant, part: Part, build: BuildFacts, results: Results) -> Iterator[Claim]:
    statuses = {verb: status_of(stage) for verb, stage in build.stages.items()}
    needed = [verb for verb, status in statuses.items() if status is not Status.NOT_NEEDED]
    if not needed:
        yield claimant.estimate(says("nothing_to_run", stages_needed=0), UNTRIED * FULL_MARKS, out_of=FULL_MARKS)
        return
    points = WORTH_TO_AN_APPLICATION if part.essential else WORTH
    worth = {verb: FULL_MARKS * points[verb] / sum(points[each] for each in needed) for verb in needed}
    passed = [verb for verb in needed if statuses[verb].passed]
    failed = [verb for verb in needed if statuses[verb] is Status.FAILS]
    # What comes after a failure was never reached, and gets no benefit of the doubt.
    stopped = next((verb for verb in needed if verb in _stoppages(part)), None)
    reached = needed[: needed.index(stopped)] if stopped else needed
    untried = [verb for verb in reached if verb not in passed]
    seen = build.start.by in _ONLY_SEEN and "start" in passed

    if shown := [verb for verb in passed if not (seen and verb == "start")]:
        yield claimant.claim(_of_stages("stages_pass", shown, True), sum(worth[verb] for verb in shown))
    if seen:
        said = says("start_only_seen", starts=True, started_by=build.start.by)
        claim = claimant.estimate(said, use.UNUSED * worth["start"], out_of=worth["start"])
        yield _at_worst(claim, FRAGILE_CAP if part.essential and not _has_passing_tests(part) else None)
    if untried:
        at_stake = sum(worth[verb] for verb in untried)
        likely = UNTRIED if part.project.manifest else UNTRIED_WITHOUT_MANIFEST
        said = _of_stages("stages_undetermined", untried, None)
        claim = claimant.estimate(said, likely * at_stake, out_of=at_stake)
        yield _at_worst(claim, DEAD_CAP if part.essential and "start" in untried else None)
    if stopped:
        failing = 1 if part.essential else sum(other.share for other in results.parts if _cap(other) <= _cap(part))
        cap = cap_for(failing, _cap(part))
        if failed:
            yield claimant.claim(_of_stages("stage_fails", failed[:1], False), cap=cap)
        else:
            said = _of_stages("unproven_excuse", [stopped], None)
            at_stake = sum(worth[verb] for verb in needed if verb not in (*reached, *passed))
            yield claimant.estimate(said, 0, out_of=at_stake, cap=cap)
    yield from _help(claimant, build, sum(worth[verb] for verb in passed) / FULL_MARKS)


def _of_stages(kind: str, verbs: Sequence[str], passed: bool | None) -> Said:
    return says(kind, **{_METRICS[verb]: passed for verb in verbs})


def _at_worst(claim: Claim, cap: float | None) -> Claim:
    return claim.model_copy(update={"could_cap": cap})


def _help(claimant: Claimant, build: BuildFacts, working: float) -> Iterator[Claim]:
    """Help costs a share of what was earned with it."""
    if setup := [help.text for help in build.help if not help.workaround]:
        cost = min(MAX_SETUP_COST, SETUP_COST * len(setup))
        yield claimant.claim(says("setup", setup=tuple(setup)), -cost * working)
    if workarounds := [help.text for help in build.help if help.workaround]:
        cost = min(MAX_WORKAROUND_COST, WORKAROUND_COST * len(workarounds))
        yield claimant.claim(says("workarounds", workarounds=tuple(workarounds)), -cost * working)
    elif build.worked_as_of:
        said = says("old_dependencies", worked_as_of=str(build.worked_as_of))
        yield claimant.claim(said, -WORKAROUND_COST * working)


def _stoppages(part: Part) -> dict[str, Stage]:
    """Anyone can print an excuse, so one with no proof costs as a failure does. Only the range allows for it."""
    stages = part.build.facts.stages if part.build else {}
    return {verb: stage for verb, stage in stages.items() if stage.unproven or status_of(stage) is Status.FAILS}


def _cap(part: Part) -> float:
    if not (failed := _stoppages(part)):
        return HIGHEST
    shown_to_work = (
        any(stage.fault is Fault.DRIFT for stage in failed.values())
        or (_has_passing_tests(part) and not part.essential)  # no test stands in for an application that starts
        or [*failed] == ["build"]
    )
    return FRAGILE_CAP if shown_to_work else DEAD_CAP


def _has_passing_tests(part: Part) -> bool:
    return part.suite is not None and part.suite.facts.counts.passed > 0
