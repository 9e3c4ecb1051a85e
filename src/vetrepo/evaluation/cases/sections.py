"""Our briefs as the answer to whichever sections a pack asks for."""

import re
from collections.abc import Callable, Sequence

from vetrepo.evaluation.cases.faults import faults_in
from vetrepo.evaluation.typed_files import word
from vetrepo.records.brief import SECTIONS, Brief, Section, Track

_FINDINGS = {Track.DIAGNOSE: "what_is_broken", Track.INTENT: "drift_analysis", Track.PLAN: "bottlenecks"}
_ON_FAULTS = (*_FINDINGS.values(), "current_state")
_ADVICE = {Track.DIAGNOSE: "recommendations", Track.INTENT: "recommendations", Track.PLAN: "scaling_plan"}
_OWN_FINDINGS, _OWN_ADVICE = "findings", "advice"
# The first that matches the start of a word in a section's name decides.
_MEANINGS = (
    (
        r"drift|diverg|discrepan|mismatch|inconsisten|evolution|pivot|timeline|histor|vs|versus|erosion",
        "drift_analysis",
    ),
    (r"broken|bug|defect|incomplete|unfinished|not_work|does_not|doesnt", "what_is_broken"),
    (r"migrat|phase|rollout|roadmap|sequenc|milestone", "migration_steps"),
    (r"(?:scal\w+|growth)_(?:plan|strateg)|(?:target|proposed|future)_", "scaling_plan"),
    (r"recommend|step|action|priorit|plan|fix|improve|suggest|remed|propos|direction|quick_win|strateg", _OWN_ADVICE),
    (r"bottleneck|scal|perform|capacity", "bottlenecks"),
    (r"gap|issue|problem|risk|missing|weak|debt|finding|concern|limitation|diagnos|smell|flaw", _OWN_FINDINGS),
    (r"intent|intend|purpose|goal|vision|original|promise", "original_intent"),
    (r"works|working|strength|complete|implemented", "what_works"),
    (r"state|status|current|actual|architect|structure|component|design|reality", "current_state"),
    (r"summary|overview|understanding|description|context|about", "project_summary"),
)
# A section on one subject gets the findings of every track that bear on it.
_SUBJECTS = {
    "security": (r"secur|vulnerab", {"injection", "validation", "authentication", "hard-coded", "rate limit"}),
    "tests": (r"test", {"untested"}),
    "operations": (
        r"ops|operation|infra|deploy|production|observab",
        {"ci", "container", "health", "logging", "monitoring", "migrations", "hard-coded", "deployment", "backup"},
    ),
    "unused code": (r"dead|unused", {"unreached", "stub"}),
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
    meaning = next((meaning for pattern, meaning in _MEANINGS if _has(name, pattern)), _OWN_FINDINGS)
    if meaning == _OWN_ADVICE:
        return _ADVICE[track]
    subjects = (subject for subject, (pattern, _) in _SUBJECTS.items() if _has(name, pattern))
    return next(subjects, _FINDINGS[track] if meaning == _OWN_FINDINGS else meaning)


def _has(name: str, pattern: str) -> bool:
    return bool(re.search(rf"(?:^|_)(?:{pattern})", name))


def _on(subject: str, findings: Section) -> Section:
    points = [it for it in findings.points if _SUBJECTS[subject][1] & faults_in(it.text)]
    return Section.of(points) if points else Section(content=f"The rules found no fault that bears on {subject}.")


def _joined(sections: Sequence[Section]) -> Section:
    return Section.of(point for section in sections for point in section.points)
