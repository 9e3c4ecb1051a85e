"""Our briefs as the answer to whichever sections a pack asks for."""

import re
from collections.abc import Callable, Mapping, Sequence

from vetrepo.checks import Check, Theme, all_checks
from vetrepo.evaluation.cases.wordings import WORDINGS
from vetrepo.evaluation.typed_files import word
from vetrepo.records.brief import SECTIONS, Brief, Section, Track

_FINDINGS = {Track.DIAGNOSE: "what_is_broken", Track.INTENT: "drift_analysis", Track.PLAN: "bottlenecks"}
_ON_FAULTS = (*_FINDINGS.values(), "current_state")
_ADVICE = {Track.DIAGNOSE: "recommendations", Track.INTENT: "recommendations", Track.PLAN: "scaling_plan"}
_SUBJECTS: dict[str, Callable[[Check], bool]] = {
    "security": lambda check: check.theme is Theme.HAZARDS,
    "tests": lambda check: check.in_a_plan == "pins-behaviour",
    "operations": lambda check: check.theme is Theme.OPERATIONS,
    "unused code": lambda check: check.theme is Theme.UNFINISHED,
}


def answer(names: Sequence[str], track: Track, brief_of: Callable[[Track], Brief]) -> dict[str, Section]:
    """`brief_of` is asked for another track's brief where a section belongs there."""

    def usual(name: str) -> Section:
        home = next(each for each in (track, *Track) if name in SECTIONS[each])
        return brief_of(home).sections[name]

    meanings = {name: _meaning(word(name), track) for name in names}
    faults = [usual_name for usual_name in SECTIONS[track] if usual_name in _ON_FAULTS]
    left_out = [usual_name for usual_name in faults if usual_name not in meanings.values()]
    taker = next((name for name, meaning in meanings.items() if meaning in _ON_FAULTS), names[-1])

    def chosen(name: str) -> Section:
        if (meaning := meanings[name]) in _SUBJECTS:
            section = _on(meaning, _joined([usual(findings) for findings in _FINDINGS.values()]))
        else:
            section = usual(meaning)
        # What the track found is said somewhere, even if no section asks for it.
        return _joined([section, *map(usual, left_out)]) if name == taker and left_out else section

    return {name: chosen(name) for name in names}


def _meaning(name: str, track: Track) -> str:
    """One of the usual sections, or a subject."""
    if any(name in usual_names for usual_names in SECTIONS.values()):
        return name
    meaning = _first_match(name, WORDINGS.sections) or "findings"
    if meaning == "advice":
        return _ADVICE[track]
    return _first_match(name, WORDINGS.subjects) or (_FINDINGS[track] if meaning == "findings" else meaning)


def _first_match(name: str, meanings: Mapping[str, str]) -> str | None:
    return next((it for pattern, it in meanings.items() if re.search(rf"(?:^|_)(?:{pattern})", name)), None)


def _on(subject: str, findings: Section) -> Section:
    points = [it for it in findings.points if it.rule and _SUBJECTS[subject](all_checks()[it.rule])]
    return Section.of(points) if points else Section(content=f"The rules found no fault that bears on {subject}.")


def _joined(sections: Sequence[Section]) -> Section:
    return Section.of(point for section in sections for point in section.points)
