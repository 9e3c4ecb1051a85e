"""Our briefs as the answer to whichever sections a pack asks for."""

import re
from collections.abc import Callable, Sequence

from vetrepo.evaluation.cases.faults import faults_in
from vetrepo.evaluation.typed_files import word
from vetrepo.records.brief import SECTIONS, Brief, Section, Track

_FINDINGS = {Track.DIAGNOSE: "what_is_broken", Track.INTENT: "drift_analysis", Track.PLAN: "bottlenecks"}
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
    r"secur|vulnerab": ("security", {"injection", "validation", "authentication", "hard-coded", "rate limit"}),
    r"test": ("tests", {"untested"}),
    r"ops|operation|infra|deploy|production|observab": (
        "operations",
        {"ci", "container", "health", "logging", "monitoring", "migrations", "hard-coded", "deployment", "backup"},
    ),
    r"dead|unused": ("unused code", {"unreached", "stub"}),
}
_NUMBER = re.compile(r"^\d+\. ")


def answer(names: Sequence[str], track: Track, brief_of: Callable[[Track], Brief]) -> dict[str, Section]:
    """`brief_of` is asked for another track's brief where a section belongs there."""

    def usual(name: str) -> Section:
        home = next(each for each in (track, *Track) if name in SECTIONS[each])
        return brief_of(home).sections[name]

    def chosen(name: str) -> Section:
        if any(name in usual_names for usual_names in SECTIONS.values()):
            return usual(name)
        meaning = next((meaning for pattern, meaning in _MEANINGS if _has(name, pattern)), _OWN_FINDINGS)
        for pattern, (subject, faults) in _SUBJECTS.items():
            if _has(name, pattern) and meaning != _OWN_ADVICE:
                return _on(subject, faults, [usual(findings) for findings in _FINDINGS.values()])
        return usual({_OWN_FINDINGS: _FINDINGS[track], _OWN_ADVICE: _ADVICE[track]}.get(meaning, meaning))

    return {name: chosen(word(name)) for name in names}


def _has(name: str, pattern: str) -> bool:
    return bool(re.search(rf"(?:^|_)(?:{pattern})", name))


def _on(subject: str, faults: set[str], sections: Sequence[Section]) -> Section:
    lines = dict.fromkeys(_NUMBER.sub("", line) for section in sections for line in section.content.splitlines())
    points = [line for line in lines if faults & faults_in(line)]
    if not points:
        return Section(content=f"The rules found no fault that bears on {subject}.")
    content = "\n".join(f"{number}. {point}" for number, point in enumerate(points, 1))
    cited = dict.fromkeys(it for section in sections for it in section.evidence if it.ref in content)
    return Section(content=content, evidence=tuple(cited))
