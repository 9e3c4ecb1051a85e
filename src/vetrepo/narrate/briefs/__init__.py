"""The diagnose, intent and plan briefs. Pure: the same evidence and findings give the same words."""

from collections.abc import Iterable, Iterator, Sequence

from vetrepo.checks import Theme
from vetrepo.narrate.briefs import portrait
from vetrepo.narrate.briefs.faults import Fault, faults_of
from vetrepo.narrate.briefs.points import cite_run, followed_by, point
from vetrepo.narrate.gaps import review_unchecked
from vetrepo.records.assessment import Finding
from vetrepo.records.brief import SECTIONS, Brief, Point, Section, Track
from vetrepo.records.evidence import Evidence
from vetrepo.rules.results import Results

_Draft = tuple[Iterable[Point], str]  # a section's points, and what to say if there are none

_MOST_RECOMMENDED = 15
_MOST_IN_PASSING = 2  # points of a fault that is another brief's subject
_SHAPE = (Theme.UNFINISHED, Theme.STRUCTURE)
_WHEN = {"Medium": "Next", "Low": "Later", "Note": "Later"}
_STAGES = (
    ("Make it safe to change", (Theme.BUGS, Theme.HAZARDS)),
    ("Settle what stays", (Theme.UNFINISHED, Theme.DRIFT, Theme.STRUCTURE)),
    ("Make it operable", (Theme.OPERATIONS,)),
    ("Remove the limits", (Theme.SCALE,)),
)
_MOST_IN_A_STAGE = 14
_HOW_TO_MOVE = "Write to both stores, copy the old data, compare, then switch reads; keep the old one for rollback."


def briefs(evidence: Sequence[Evidence], findings: Sequence[Finding]) -> dict[Track, Brief]:
    """All three, in the order of `Track`, from what `inspect` and `checks.find` gave. It asks no model.

    A section's `content` holds the target's words, so show it as text. Names from the code stand in backticks.
    """
    results = Results.of(evidence)
    faults = faults_of(results, findings)
    opening: _Draft = (list(portrait.summary(results, faults)), "Nothing could be read.")
    looked = (cite_run(results.review.id if results.review else evidence[0].id),)
    drafts = {Track.DIAGNOSE: _diagnose, Track.INTENT: _intent, Track.PLAN: _plan}
    return {
        track: Brief(
            track=track,
            sections={
                name: Section.of(list(points) or [point(otherwise, looked)])
                for name, (points, otherwise) in zip(SECTIONS[track], (opening, *draft(results, faults)), strict=True)
            },
        )
        for track, draft in drafts.items()
    }


def _none(results: Results, nothing_found: str) -> str:
    """To say that nothing was found takes a check that could have found it."""
    if unread := review_unchecked(results):
        return f"Not checked. {unread}"
    if results.review and not (results.review.facts.frameworks or results.only_libraries):
        return f"{nothing_found} They know no framework that it uses, so most of them did not apply."
    return nothing_found


def _diagnose(results: Results, faults: Sequence[Fault]) -> Iterator[_Draft]:
    yield portrait.working(results), "Nothing was seen to work."
    broken = [it for fault in faults for it in fault.told()]
    yield [*broken, *portrait.reported(results)], _none(results, "The checks found nothing broken.")
    remedies = [fault.remedy(f"{_WHEN.get(fault.weight, 'Now')}: ") for fault in faults[:_MOST_RECOMMENDED]]
    yield remedies, _none(results, "The checks found nothing to put right.")


def _intent(results: Results, faults: Sequence[Fault]) -> Iterator[_Draft]:
    yield portrait.intended(results), "No README, manifest or history says what it was meant to be."
    weighty = [fault for fault in _of(faults, Theme.SCALE, Theme.OPERATIONS) if not fault.is_minor]
    others = [*_of(faults, Theme.HAZARDS, Theme.BUGS), *weighty]
    state = [*portrait.working(results), *_by_theme(_of(faults, *_SHAPE)), *_by_theme(others, _MOST_IN_PASSING)]
    yield [*state, *portrait.reported(results), *portrait.lately(results)], "Nothing could be read."
    drift = [it for fault in _of(faults, Theme.DRIFT) for it in fault.told()]
    yield drift, _none(results, "The checks found no place where the documents, the history and the code disagree.")


def _plan(results: Results, faults: Sequence[Fault]) -> Iterator[_Draft]:
    limits = [fault for fault in faults if fault.check.theme is Theme.SCALE or fault.check.in_a_plan == "under-load"]
    limits.sort(key=lambda fault: (fault.urgency, fault.check.theme is not Theme.SCALE))
    operations = _of(faults, Theme.OPERATIONS)
    others = [it for it in faults if it not in (*limits, *operations) and _bears_on_a_plan(it)]
    obstacles = [*_by_theme(limits), *_by_theme(operations), *_by_theme(others, _MOST_IN_PASSING)]
    yield (
        [*obstacles, *portrait.reported(results)],
        _none(results, "The checks found no limit to scale, and nothing missing for operations."),
    )
    remedies = [fault.remedy() for fault in (*limits, *operations)]
    remedies += portrait.practices(results) if remedies else ()
    yield remedies, _none(results, "The checks found no limit to remove.") + " Measure it under load first."
    yield _steps(faults), _none(results, "The checks found nothing to migrate.")


def _bears_on_a_plan(fault: Fault) -> bool:
    """More users make any bug or hazard matter more. Of the rest, a plan needs what is weighty or hinders change."""
    return fault.check.theme in (Theme.HAZARDS, Theme.BUGS) or bool(fault.check.in_a_plan) or not fault.is_minor


def _steps(faults: Sequence[Fault]) -> Iterator[Point]:
    """In the order of doing, which is not that of weight: tests come before any change, and backups before a move."""
    urgent = [fault for fault in _of(faults, Theme.HAZARDS) if fault.check.red_flag]
    blocking = [fault for fault in faults if fault.check.in_a_plan == "stops-a-run"]
    tests = [fault for fault in faults if fault.check.in_a_plan == "pins-behaviour"]
    yield from (fault.remedy("Close what is open. ") for fault in urgent)
    yield from (fault.remedy("Get it running. ") for fault in blocking)
    yield from (fault.remedy("Pin today's behaviour. ") for fault in tests[:2])
    for stage, themes in _STAGES:
        chosen = [fault for fault in _of(faults, *themes) if fault not in (*urgent, *blocking, *tests)]
        weighty = [fault for fault in chosen if not fault.is_minor or len(themes) == 1]
        for fault in weighty[:_MOST_IN_A_STAGE]:
            step = fault.remedy(f"{stage}. ")
            yield followed_by(step, _HOW_TO_MOVE) if fault.check.in_a_plan == "moves-data" else step


def _of(faults: Sequence[Fault], *themes: Theme) -> list[Fault]:
    return [fault for fault in faults if fault.check.theme in themes]


def _by_theme(faults: Iterable[Fault], most: int | None = None) -> list[Point]:
    """At most so many points of each, labelled with its theme."""
    return [it for fault in faults for it in list(fault.told(themed=True))[:most]]
