"""The sentence to forward: whether it runs, and what its tests say."""

from collections import Counter
from collections.abc import Iterator, Sequence

from vetrepo.judge.rubric.strength import is_measured, teeth
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import CauseKind, Counts, StartedBy, Status
from vetrepo.records.suite import SuiteFacts
from vetrepo.records.use import UseFacts
from vetrepo.rules.phrases import agreeing, lack_of_tests, listed, tests_passing
from vetrepo.rules.results import Part, Results, help_beyond_dating, status_of
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.rules.use import UseTally, fails_in_use, served_tally, what_works
from vetrepo.text import counted

MAX_CAUSES = 3
_STARTS: dict[StartedBy | None, str] = {StartedBy.REQUEST: "answer a request", StartedBy.IMPORT: "load"}
_NOT_RUN: dict[StartedBy | None, str] = {
    StartedBy.PAGE_FILES: "were not opened in a browser",
    StartedBy.PARSING: "were not run",
}
_NOT_RUNNING = {
    SuiteState.NO_REAL_TESTS: "have no real tests",
    SuiteState.BROKEN: "have tests that cannot start",
    SuiteState.CANNOT_FAIL: "have tests that cannot fail, and so prove nothing",
    SuiteState.NOT_GIVEN: "come without tests",
    SuiteState.NOT_RUN: "have tests that gave no result",
}


def sentence(results: Results) -> str:
    parts = [part for part in results.parts if not part.minor or _has_results(part) or _failed_at(part)]
    parts = sorted(parts or results.parts, key=lambda part: not (part.essential and _failed_at(part)))
    if not any(_was_tried(part) for part in parts):
        return f"Not run. {_by_reading(results)}".strip()
    used = what_works(results.use.facts) if results.use else ""
    served = served_tally(results)
    rest = 1 - sum(part.share for part in results.parts)
    aside = f"We cannot vouch for the other {rest:.0%} of the code." if rest > 0.01 else ""
    unnamed = len(parts) == 1 and not aside
    whole = len(parts) == len(results.parts) and not aside
    is_dead = fails_in_use(results) or (any(part.dead for part in parts) and not unnamed)
    lead = "The application does not work." if is_dead else ""
    tested = [part for part in parts if not part.minor or _has_results(part)] or parts
    testing = _testing(tested, unnamed)
    running = _running(parts, unnamed, whole, results.used)
    use = used and f"We used it: {used}{f'; {served.unknown:,} more could not be tried' if served.unknown else ''}."
    return " ".join(filter(None, [lead, running, use, testing, aside]))


def seen_to(build: BuildFacts, *, was_used: bool = False) -> list[str]:
    """What it was seen to do, as plural verbs. A server that only answered is only said to have answered."""
    done = [verb for verb, stage in build.stages.items() if verb != "start" and stage.status.passed]
    ran = build.start.status.passed and build.start.by not in _NOT_RUN
    return [*done, "start" if was_used else _STARTS.get(build.start.by, "start")] if ran else done


def _failed_at(part: Part) -> str | None:
    """The first stage that failed."""
    stages = part.build.facts.stages if part.build else {}
    return next((verb for verb in stages if status_of(stages[verb]) is Status.FAILS), None)


def _has_results(part: Part) -> bool:
    return part.suite is not None and Tally.of(part.suite.facts).state in (SuiteState.RAN, SuiteState.CANNOT_FAIL)


def _was_tried(part: Part) -> bool:
    if _has_results(part) or not part.build:
        return _has_results(part)
    build = part.build.facts
    return bool(build.attempts) or any(it.status.passed or it.status is Status.FAILS for it in build.stages.values())


def _by_reading(results: Results) -> str:
    if not results.architecture:
        return ""
    code = results.architecture.facts
    if code.asserting_tests:
        tests = f"{counted(code.asserting_tests, 'test')} that {agreeing(code.asserting_tests, 'check')} something"
    elif code.written_tests:
        tests = "no real tests"
    else:
        tests = f"{counted(code.test_lines, 'line')} of tests" if code.test_lines else "no tests"
    return f"Reading finds {counted(code.product_lines, 'line')} of product code and {tests}."


def _running(parts: Sequence[Part], unnamed: bool, whole: bool, use: UseFacts) -> str:
    if unnamed:
        return _capital(f"{_how_it_runs(parts[0], 1, use)}.")
    alike: dict[str, list[Part]] = {}
    for part in parts:
        alike.setdefault(_how_it_runs(part, 2, use), []).append(part)
    if len(alike) == 1 and whole:
        return f"{'Both' if len(parts) == 2 else f'All {len(parts)}'} parts {next(iter(alike))}."
    return _capital(
        "; ".join(f"{_names(group)} {_how_it_runs(group[0], len(group), use)}" for group in alike.values()) + "."
    )


def _how_it_runs(part: Part, number: int, use: UseFacts) -> str:
    """A verb phrase that agrees with `number`. A library's tests make "builds and starts" go without saying."""
    if not part.build:
        return "could not be tried"
    build, shortfalls = part.build.facts, list(_shortfalls(part.build.facts, number))
    if build.start.status is Status.UNDETERMINED and _served(part, use):
        return f"{agreeing(number, 'install')} and {agreeing(number, 'start')}, but its first page failed here"
    done = seen_to(build, was_used=UseTally.of_application(use).decided > 0)
    if not done:
        if _failed_at(part):
            return shortfalls[-1]
        nothing_needed = build.install.status is Status.NOT_NEEDED
        return agreeing(number, "need no install") if nothing_needed else "could not be installed here"
    phrase = listed(
        agreeing(number, verb) for verb in (done[:1] if _has_results(part) and not part.essential else done)
    )
    if any(help.workaround and help.stage != "tests" for help in help_beyond_dating(build)):
        phrase += " with a workaround"
    return f"{phrase}, but {' and '.join(shortfalls)}" if shortfalls else phrase


def _served(part: Part, use: UseFacts) -> bool:
    """Whether it was this part that answered some of what we tried."""
    own = (it for it in use.operations if it.location and part.project.holds(it.location.path))
    return (UseTally.of_application(use) if part.alone else UseTally.of(own)).decided > 0


def _shortfalls(build: BuildFacts, number: int) -> Iterator[str]:
    """All that the table of stages shows short of a pass."""
    if build.worked_as_of:
        yield f"{agreeing(number, 'need')} the dependencies of {build.worked_as_of:%B %Y}"
    statuses = {verb: status_of(stage) for verb, stage in build.stages.items()}
    if failed := [verb for verb, status in statuses.items() if status is Status.FAILS]:
        yield f"{agreeing(number, 'do')} not {' or '.join(failed)}"
    elif unseen := [verb for verb, status in statuses.items() if status is Status.UNDETERMINED]:
        yield f"{agreeing(number, 'were')} not seen to {' or '.join(unseen)}"
    elif build.start.by in _NOT_RUN:
        yield agreeing(number, _NOT_RUN[build.start.by])


def _testing(parts: Sequence[Part], unnamed: bool) -> str:
    by_state: dict[SuiteState, list[Part]] = {}
    for part in parts:
        by_state.setdefault(Tally.of(part.suite.facts).state if part.suite else SuiteState.NOT_RUN, []).append(part)
    ran = by_state.pop(SuiteState.RAN, [])
    sentences = [_results([part.suite.facts for part in ran if part.suite])] if ran else []
    if ran and all(part.unused for part in ran):
        sentences.append("They test only a library that the application does not use.")
    elif ran and all(map(_is_toothless, ran)):
        sentences.append("Their checks notice little when we break the code.")
    for state, group in by_state.items():
        suites = [part.suite.facts for part in group if part.suite]
        if len(group) == len(parts) and (unnamed or len(parts) > 1):
            sentences.append(_of_the_whole(state, suites))
        elif len(suites) < len(group):
            sentences.append(f"No test result came from {_names(group)}.")
        else:
            sentences.append(_capital(f"{_names(group)} {agreeing(len(group), _NOT_RUNNING[state])}."))
    return " ".join(sentences)


def _is_toothless(part: Part) -> bool:
    return part.strength is not None and is_measured(part.strength.facts) and not teeth(part.strength.facts)


def _of_the_whole(state: SuiteState, suites: Sequence[SuiteFacts]) -> str:
    match state:
        case SuiteState.NO_REAL_TESTS:
            reasons = {lack_of_tests(suite) for suite in suites}
            return reasons.pop() if len(reasons) == 1 else "It has no real tests."
        case SuiteState.NOT_GIVEN:
            return "Its tests are not in what we were given."
        case SuiteState.BROKEN:
            return "Its tests cannot start."
        case SuiteState.CANNOT_FAIL:
            return "Its tests prove nothing: a test that we planted to fail was reported as passing."
    causes = _causes(suites)
    return f"Its tests gave no result; {causes}." if causes else "Its tests gave no result."


def _results(suites: Sequence[SuiteFacts]) -> str:
    counts = Counts(**{name: sum(getattr(suite.counts, name) for suite in suites) for name in Counts.model_fields})
    finished = all(suite.finished for suite in suites)
    text = tests_passing(counts, finished=finished) + ("" if finished else " before a limit cuts the run short")
    if causes := _causes(suites):
        text += f"; {causes}"
    if known := sum(suite.known_failures for suite in suites):
        text += f"; {known:,} more {agreeing(known, 'are')} known to fail"
    elif counts.skipped and not causes:
        text += f", and {counts.skipped:,} {agreeing(counts.skipped, 'are')} skipped"
    hollow = sum(suite.written_tests - suite.asserting_tests for suite in suites)
    if hollow > sum(suite.asserting_tests for suite in suites):
        text += ". Most of its tests check nothing"
    return text + "."


def _causes(suites: Sequence[SuiteFacts]) -> str:
    """`4 need a network, and 1 uses an expired certificate`. Raw error lines belong below, not in a sentence."""
    named: Counter[str] = Counter()
    for group in (group for suite in suites for group in suite.failures if group.kind is not CauseKind.ERROR):
        named[group.cause] += group.count
    shown = named.most_common(MAX_CAUSES - 1 if len(named) > MAX_CAUSES else MAX_CAUSES)
    phrases = [f"{count:,} {agreeing(count, cause)}" for cause, count in shown]
    not_passing = sum(suite.counts.failed + suite.counts.errors + suite.counts.blocked for suite in suites)
    if (others := not_passing - sum(count for _, count in shown)) > 0:
        if len(shown) < len(named):
            phrases.append(f"{others:,} {agreeing(others, 'have')} other troubles")
        else:
            other_reasons = " for another reason" if others == 1 else " for other reasons"
            phrases.append(f"{others:,} {agreeing(others, 'fail')}{other_reasons if shown else ''}")
    return ", and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _names(parts: Sequence[Part]) -> str:
    return f"the {listed((part.name for part in parts), 3)} part{'s' if len(parts) > 1 else ''}"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
