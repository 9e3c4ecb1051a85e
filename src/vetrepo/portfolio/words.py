"""An entry's figures in words, so that the pages and the terminal say the same."""

from collections.abc import Callable, Iterator, Sequence

from vetrepo.narrate.facts import language_name
from vetrepo.portfolio.ranking import Placing, Ranking
from vetrepo.records.portfolio import Figures, Mark, ReviewerRun
from vetrepo.records.suite import TestOutcome
from vetrepo.rules.phrases import listed
from vetrepo.rules.suite import attempted
from vetrepo.text import counted

TIES = "Each score has a range, for what could not be measured. Where two ranges overlap, the two are tied."
PLACES = "A place such as 2–4 means anywhere from second to fourth."
UNKNOWN = "not measured"
_CAP, _EDITED = "What caps the score", "Findings edited by"
_NONE = {_CAP: "nothing", _EDITED: "nobody"}
_NO_RESULT = {TestOutcome.NONE: "none", TestOutcome.BROKEN: "cannot start", TestOutcome.NOT_RUN: "not run"}
_FACTS: dict[str, Callable[[Figures], str | None]] = {
    "Requirements": lambda it: requirements(it) or None,
    "When we used it": lambda it: it.works,
    _CAP: lambda it: it.cap,
    _EDITED: lambda it: it.edited_by,
    "Its own tests": lambda it: tests(it),
    "Code that they run": lambda it: None if it.coverage_percent is None else f"{int(it.coverage_percent)}%",
    "Own lines": lambda it: f"{it.own_work.lines:,}" if it.own_work else None,
    "Lines of code": lambda it: _number(it.product_lines),
    "Languages": lambda it: ", ".join(dict.fromkeys(map(language_name, it.languages))) or None,
    "Functions at high risk": lambda it: _number(it.risky_functions),
    "Known vulnerabilities": lambda it: _number(it.vulnerabilities),
    "Licence": lambda it: it.license,
    "Bus factor": lambda it: _number(it.bus_factor),
    "Last commit": lambda it: it.last_commit.isoformat() if it.last_commit else None,
    "Assessed on": lambda it: f"{it.assessed:%Y-%m-%d}",
}


def tests(figures: Figures) -> str:
    counts = figures.tests
    if figures.tests_are_hollow:
        return "no real tests"
    return _NO_RESULT.get(counts.outcome) or f"{counts.passed:,} of {attempted(counts):,} pass"


def reviewer_tests(run: ReviewerRun | None, total: int) -> str:
    if not run or not run.decided:
        return "could not be run"
    return f"{run.passed:,} of {total:,} pass" if total else "none pass"


def reviewer_verdict(ranking: Ranking) -> str:
    passing = ranking.passing_reviewer_tests
    who = f"Passing all of your tests: {listed(passing, 8)}." if passing else "None passes all of your tests."
    return f"{who} Your tests stand beside the score, and are not part of it." if has_reviewer_tests(ranking) else ""


def has_reviewer_tests(ranking: Ranking) -> bool:
    return any(each.figures.reviewer_run for each in ranking.placings)


def red_flags(figures: Figures) -> str:
    none = "none found; access to data not checked" if figures.may_hold_data else "none found"
    none = "none that stands" if figures.edited_by else none
    return str(len(figures.red_flags) or (none if figures.searched_for_red_flags else UNKNOWN))


def requirements(figures: Figures) -> str:
    asked = figures.requirements
    unchecked = f", {count} not checked" if (count := asked.count("not_checked")) else ""
    return f"{asked.count('met')} of {len(asked)} met{unchecked}" if asked else ""


def own_work(figures: Figures) -> str:
    if not (work := figures.own_work):
        return ""
    supplied = f"{counted(work.supplied_files, 'file')} and {counted(work.supplied_tests, 'test')}"
    return f"{counted(work.lines, 'line')} of its own; {supplied} of the starter's set aside."


def mark(each: Mark | None) -> str:
    return UNKNOWN if each is None or each.value is None else f"{'~' if each.provisional else ''}{each.value:.1f}"


def dimensions(columns: Sequence[Placing]) -> dict[str, list[Mark | None]]:
    marks = [{each.name: each for each in column.figures.marks} for column in columns]
    return {name: [each.get(name) for each in marks] for known in marks for name in known}


def facts(columns: Sequence[Placing], ranking: Ranking) -> Iterator[tuple[str, list[str]]]:
    """Only what was measured for someone."""
    if has_reviewer_tests(ranking):
        runs = (column.figures.reviewer_run for column in columns)
        yield "Your tests", [reviewer_tests(run, ranking.reviewer_tests) for run in runs]
    for label, say in _FACTS.items():
        if any(cells := [say(column.figures) for column in columns]):
            yield label, [cell or _NONE.get(label, UNKNOWN) for cell in cells]


def _number(number: int | None) -> str | None:
    return None if number is None else f"{number:,}"
