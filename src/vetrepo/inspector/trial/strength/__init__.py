"""Do the tests have teeth? Measure what they run, then break it on purpose. docs/test-strength.md is the tour."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from vetrepo.code.mutation import LANGUAGES, Source, read_sources
from vetrepo.code.screening import estimated_lines
from vetrepo.ecosystems.ecosystem import LOADING, Case, Reach
from vetrepo.errors import UnavailableError
from vetrepo.inspector.trial.attempt import TrialRunner
from vetrepo.inspector.trial.outcome import Outcome
from vetrepo.inspector.trial.strength.breaking import Breaker, Verdict
from vetrepo.inspector.trial.strength.coverage import coverage_of
from vetrepo.inspector.trial.strength.places import choose_places
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.strength import FileCoverage, StrengthFacts, Survivor
from vetrepo.source import Snapshot
from vetrepo.text import one_line

LEAST_SECONDS, MOST_SECONDS, TIMES_THE_SUITE = 60, 300, 3
_LONGEST, _LONGEST_IN_SUITES = 900, 4  # the budget is overrun up to these, rather than measure too little
_STEADY_SHARE = 0.5  # of the passing tests; with fewer, our watching has disturbed the suite
_MOST_LISTED = 10


def measure(trial_runner: TrialRunner, best: Outcome) -> StrengthFacts:
    """Raises `UnavailableError` if not even coverage can be measured."""
    bench, began = trial_runner.bench, time.monotonic()
    assert best.attempt.suite
    steps_before = len(bench.steps)
    earlier = [case for case in best.attempt.suite.cases if case.id not in best.source_tests]
    suite_seconds = best.attempt.suite.result.seconds
    budget = min(max(LEAST_SECONDS, TIMES_THE_SUITE * suite_seconds), MOST_SECONDS, bench.seconds_left)
    last_deadline = min(bench.deadline, began + max(_LONGEST, _LONGEST_IN_SUITES * suite_seconds))
    if best.attempt.suite.result.stopped_by or began + suite_seconds >= last_deadline:
        return StrengthFacts(project=bench.project, out_of_time=True)

    sources, unread, unmeasured = _product_code(trial_runner, budget)
    if not sources and not unread:
        raise UnavailableError("It has no product code that we can measure.")
    if not sources:
        statements = sum(file.statements for file in unread)
        return StrengthFacts(project=bench.project, coverage_percent=0, statements=statements, least_covered=(*unread,))
    mutation_runner, watching_began = trial_runner.runner.mutation_runner(), time.monotonic()
    try:
        reach = mutation_runner.reach(sources, earlier, last_deadline - watching_began)
    except UnavailableError:
        if time.monotonic() < last_deadline - 1:
            raise
        return StrengthFacts(project=bench.project, out_of_time=True, seconds=round(last_deadline - began, 1))
    watched_seconds = time.monotonic() - watching_began
    steady, unsteady = _by_steadiness(earlier, reach)
    files = coverage_of(sources, reach, {LOADING, *steady, *unsteady, *best.flaky}) + unread
    places = choose_places(sources, reach, steady)

    breaker = Breaker(mutation_runner, steady, watched_seconds, began + budget, last_deadline, {*unsteady, *best.flaky})
    verdicts = breaker.try_all(places)
    alarms = Counter(verdict.alarm for verdict in verdicts)
    statements, covered = sum(file.statements for file in files), sum(file.covered for file in files)
    return StrengthFacts(
        project=bench.project,
        coverage_percent=round(100 * covered / statements, 1) if 2 * unmeasured <= bench.project.lines else None,
        statements=statements,
        unmeasured_lines=unmeasured,
        least_covered=tuple(sorted(files, key=lambda file: file.covered - file.statements)),
        absent_tests=sum(case.hung or case.id in best.blocked for case in earlier),
        planned=len(places),
        tried=len(verdicts),
        noticed=len(verdicts) - alarms[None],
        noticed_by_a_check=alarms["check"],
        crashed=alarms["crash"],
        hung=alarms["hang"],
        survivors=tuple(_survivor(verdict) for verdict in verdicts if not verdict.alarm),
        distrusted_tests=tuple(one_line(id_) for id_ in sorted(breaker.distrusted)[:_MOST_LISTED]),
        why_not_tried=_why_not_tried(breaker) if len(verdicts) < len(places) else None,
        steps=tuple(it for steps in bench.log.steps.values() for it in steps if it > steps_before),
        seconds=round(time.monotonic() - began, 1),
        budget_seconds=round(budget),
        out_of_time=breaker.out_of_time,
    )


def _product_code(trial_runner: TrialRunner, seconds: float) -> tuple[list[Source], list[FileCoverage], int]:
    """The files with statements; those that cannot be read, which count as not run; and other languages' lines."""
    snapshot, product = trial_runner.bench.snapshot, [file for file in trial_runner.code if file.role is Role.PRODUCT]
    texts = {file.path: snapshot.read_text(file.path) for file in product if not file.unread_lines}
    sources = {source.path: _only_what_is_scored(source, snapshot) for source in read_sources(texts, seconds)}
    unread, unmeasured = [], 0
    for file in (file for file in product if file.path not in sources):
        if file.language not in LANGUAGES:
            unmeasured += file.nloc
        elif lines := file.nloc if file.unread_lines else estimated_lines(texts[file.path], file.path):
            unread.append(FileCoverage(path=file.path, statements=lines, covered=0, missed=()))
    return [source for source in sources.values() if source.statements], unread, unmeasured


def _only_what_is_scored(source: Source, snapshot: Snapshot) -> Source:
    """`--starter` blanks the lines of supplied functions in the copy that is scored."""
    if snapshot.scored_root == snapshot.root:
        return source
    scored = (snapshot.scored_root / source.path).read_bytes().split(b"\n")
    blank = {number for number, line in enumerate(scored, 1) if not line.strip()}
    return replace(
        source,
        statements=tuple(each for each in source.statements if each.line not in blank),
        mutants=tuple(each for each in source.mutants if each.statement.line not in blank),
    )


def _by_steadiness(earlier: Sequence[Case], reach: Reach) -> tuple[dict[str, Case], set[str]]:
    """Of the tests that passed before: those that passed again, and the ids of those that now failed."""
    passed = {case.id for case in earlier if case.outcome == "passed"}
    steady = {case.id: case for case in reach.cases if case.id in passed and case.outcome == "passed"}
    if len(steady) < _STEADY_SHARE * len(passed):
        raise UnavailableError(f"Only {len(steady):,} of its {len(passed):,} passing tests passed a second time.")
    return steady, {case.id for case in reach.cases if case.id in passed and case.bad}


def _survivor(verdict: Verdict) -> Survivor:
    place = verdict.place
    before, after = place.source.before_and_after(place.mutant)
    location = Location(path=place.source.path, line=place.mutant.line)
    return Survivor(location=location, before=one_line(before), after=one_line(after), tests=len(place.tests))


def _why_not_tried(breaker: Breaker) -> str:
    return "the time ran out" if breaker.out_of_time else "their tests do not pass apart from the rest of the suite"
