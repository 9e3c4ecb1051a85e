"""The repair list: each job that the findings call for, when to do it, and how long it may take."""

import math
from collections.abc import Iterable, Sequence

from vetrepo.checks import all_checks
from vetrepo.checks.check import Job
from vetrepo.narrate.decision.units import UNITS
from vetrepo.narrate.facts import merged
from vetrepo.records.assessment import Finding, Reader, Severity
from vetrepo.records.decision import Phase, Repair
from vetrepo.rules.results import Results

_LEAST, _WHOLE_FROM = 0.25, 3  # days
# The checks on code make many slight findings. They would bury the others, so they share one job.
SMALL_THINGS = Job(title="Clear up the smaller findings", days=(0.1, 0.5), per="finding")
ADDED = Job(title="Put right what the reviewer added", days=(0.5, 3), per="finding")
_PHASES = list(Phase)
_PHASE_OF = {Severity.CRITICAL: 0, Severity.HIGH: 0, Severity.MEDIUM: 1, Severity.LOW: 2}
_BEFORE = {Reader.HIRING: "Before it could ship", Reader.DEPENDENCY: "Before you depend on it"}


def repairs(results: Results, ranked: Sequence[Finding]) -> tuple[Repair, ...]:
    """`ranked` has the gravest findings first."""
    found: dict[Job, list[Finding]] = {}
    for finding in ranked:
        if job := _job_for(finding):
            found.setdefault(job, []).append(finding)
    listed = (_repair(job, findings, results) for job, findings in found.items())
    return tuple(sorted(listed, key=lambda repair: _PHASES.index(repair.phase)))


def _job_for(finding: Finding) -> Job | None:
    """A finding that no check makes is one of another release's."""
    if not finding.evidence:
        return ADDED
    check = all_checks().get(finding.rule)
    return SMALL_THINGS if not check or (finding.severity is Severity.LOW and not check.reads) else check.repair


def kind_of(repair: Repair) -> str:
    check = all_checks().get(repair.rules[0])
    return check.repair.kind if check and check.repair else "code"


def phase_name(phase: Phase, reader: Reader | None) -> str:
    before = _BEFORE.get(reader, "Before the deal") if reader else "Before the deal"
    return {Phase.BEFORE: before, Phase.SOON: "Soon after", Phase.LATER: "Later"}[phase]


def total(jobs: Iterable[Repair], *, rough: bool = False) -> tuple[float, float]:
    """A `rough` sum is widened to whole days where quarters would feign precision."""
    lows, highs = zip((0, 0), *((job.low_days, job.high_days) for job in jobs), strict=True)
    low, high = sum(lows), sum(highs)
    return (math.floor(low), math.ceil(high)) if rough and low >= _WHOLE_FROM else (low, high)


def days(low: float, high: float) -> str:
    """`½ to 3 days`, `1 day`."""
    span = _fraction(high) if low == high else f"{_fraction(low)} to {_fraction(high)}"
    return f"{span} {'day' if high <= 1 else 'days'}"


def _repair(job: Job, findings: Sequence[Finding], results: Results) -> Repair:
    gravest, times, method = findings[0], 1.0, "a flat allowance."
    least, most = job.days
    if job.per:
        unit = UNITS[job.per]
        count = max(1, round(unit.counted(results, findings)))
        each = "each" if unit.size == 1 else f"for each {unit.size:,}"
        times = count / unit.size
        method = f"{count:,} {job.per if count == 1 else unit.many}, at {least:g} to {most:g} days {each}."
    phase = min(_PHASES.index(job.latest), max(_PHASES.index(job.earliest), _PHASE_OF[gravest.severity]))
    low = _rounded(times * least)
    return Repair(
        title=job.title,
        phase=Phase.BEFORE if gravest.red_flag else _PHASES[phase],
        found=tuple(text for text, _ in merged(results, findings)),
        fix=gravest.fix,
        rules=tuple(dict.fromkeys(finding.rule for finding in findings)),
        low_days=low,
        high_days=max(2 * low, _rounded(times * most)),
        method=method,
        evidence=tuple(dict.fromkeys(name for finding in findings for name in finding.evidence)),
    )


def _rounded(amount: float) -> float:
    """Up, to a quarter of a day below one, a half below three, and then to whole days."""
    step = _LEAST if amount < 1 else 0.5 if amount < _WHOLE_FROM else 1
    return max(_LEAST, math.ceil(round(amount / step, 6)) * step)


def _fraction(amount: float) -> str:
    whole, quarters = divmod(round(4 * amount), 4)
    return (f"{whole:,}" if whole or not quarters else "") + ("", "¼", "½", "¾")[quarters]
