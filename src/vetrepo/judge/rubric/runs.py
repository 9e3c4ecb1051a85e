"""Runs: does it install, build and start, and with how much help?"""

from collections.abc import Iterator

from vetrepo.judge.rubric.points import FULL_MARKS, NEGLIGIBLE_SHARE, Claimant, cap_for
from vetrepo.records.assessment import Claim
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import Fault, Stage, Status
from vetrepo.rules.dossier import Dossier, Part, status_of
from vetrepo.rules.phrases import listed

WORTH = {"install": 5, "build": 2, "start": 2}  # a stage that is not needed leaves its points to the others
UNTRIED = 0.6  # of a stage's worth
UNTRIED_WITHOUT_MANIFEST = 0.35

SETUP_COST, MAX_SETUP_COST = 1.0, 2.0  # for each thing that the project's own files call for
WORKAROUND_COST, MAX_WORKAROUND_COST = 2.0, 4.0  # for each that we had to find out

DEAD_CAP = 2.0  # it does not install, or does not start, and nothing shows that it ever works
FRAGILE_CAP = 4.0


def claims(dossier: Dossier) -> Iterator[Claim]:
    built = [(part, part.build) for part in dossier.parts if part.build]
    for part, build in built:
        yield from _stages(Claimant.about(part, build.id), part, build.facts, dossier)
    rest = 1 - sum(part.share for part, _ in built)
    if built and rest > NEGLIGIBLE_SHARE and (code := dossier.architecture):
        text = f"Some of the {code.facts.product_lines:,} lines of product code could not be tried."
        yield Claimant((code.id,), rest).estimate(text, UNTRIED * FULL_MARKS, out_of=FULL_MARKS)


def _stages(claimant: Claimant, part: Part, build: BuildFacts, dossier: Dossier) -> Iterator[Claim]:
    statuses = {verb: status_of(stage) for verb, stage in _by_verb(build).items()}
    needed = [verb for verb in WORTH if statuses[verb] is not Status.NOT_NEEDED]
    if not needed:
        yield claimant.estimate("There is nothing to install, build or start.", UNTRIED * FULL_MARKS, out_of=FULL_MARKS)
        return
    worth = {verb: FULL_MARKS * WORTH[verb] / sum(WORTH[each] for each in needed) for verb in needed}
    passed = [verb for verb in needed if statuses[verb].passed]
    failed = [verb for verb in needed if statuses[verb] is Status.FAILS]
    # What comes after a failure was never reached, and gets no benefit of the doubt.
    reached = needed[: needed.index(failed[0])] if failed else needed
    untried = [verb for verb in reached if verb not in passed]

    earned = sum(worth[verb] for verb in passed)
    if passed:
        yield claimant.claim(f"It {listed(verb + 's' for verb in passed)}.", earned)
    if untried:
        at_stake = sum(worth[verb] for verb in untried)
        likely = UNTRIED if part.project.manifest else UNTRIED_WITHOUT_MANIFEST
        text = f"We could not determine whether it {listed(verb + 's' for verb in untried)}."
        yield claimant.estimate(text, likely * at_stake, out_of=at_stake)
    if failed:
        failing = sum(other.share for other in dossier.parts if _cap(other) <= _cap(part))
        yield claimant.claim(f"It does not {failed[0]}.", cap=cap_for(failing, _cap(part)))
    yield from _help(claimant, build, earned / FULL_MARKS)


def _help(claimant: Claimant, build: BuildFacts, working: float) -> Iterator[Claim]:
    """Help costs a share of what was earned with it."""
    if setup := [help.text for help in build.help if not help.workaround]:
        cost = min(MAX_SETUP_COST, SETUP_COST * len(setup))
        yield claimant.claim(f"It needs {listed(setup, len(setup))}.", -cost * working)
    if workarounds := [help.text for help in build.help if help.workaround]:
        cost = min(MAX_WORKAROUND_COST, WORKAROUND_COST * len(workarounds))
        text = f"We had to find out that it needs {listed(workarounds, len(workarounds))}."
        yield claimant.claim(text, -cost * working)
    elif build.worked_as_of:
        text = f"It works better with its dependencies as of {build.worked_as_of}."
        yield claimant.claim(text, -WORKAROUND_COST * working)


def _cap(part: Part) -> float:
    stages = _by_verb(part.build.facts) if part.build else {}
    failed = {verb: stage for verb, stage in stages.items() if status_of(stage) is Status.FAILS}
    if not failed:
        return float("inf")
    shown_to_work = (
        any(stage.fault is Fault.DRIFT for stage in failed.values())
        or (part.suite is not None and part.suite.facts.counts.passed > 0)
        or [*failed] == ["build"]
    )
    return FRAGILE_CAP if shown_to_work else DEAD_CAP


def _by_verb(build: BuildFacts) -> dict[str, Stage]:
    return {"install": build.install, "build": build.build, "start": build.start}
