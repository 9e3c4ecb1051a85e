"""Every figure that a claim may state: the words that name it, and where the raw data holds it.

In a pattern, `#` is the number being read and `N` is any other. The first metric that fits the words, and whose tool
is cited, is the one meant; so the more exact wording comes first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter

from vetrepo.judge.verifier.check import Data, audited, excused_failures, failures, flaws, tests_tried
from vetrepo.records.audit import Standing

TESTS, CODE, LINT = "run_tests", "read_architecture", "run_linter"
DEPENDENCIES, HISTORY = "check_dependencies", "analyze_git_history"
STRENGTH, AUDIT, README, RED_FLAGS = "check_test_strength", "audit_dependencies", "check_readme", "find_red_flags"


@dataclass(frozen=True)
class Metric:
    name: str
    tool: str
    pattern: str
    value: Callable[[Data], float | None]
    adds_up: bool = True
    """Whether it may be summed over several sub-projects."""
    rounds_down: bool = False
    """Whether 99.6 may be given as 99."""


def _field(name: str) -> Callable[[Data], float | None]:
    return lambda data: data.get(name)


def _count(name: str) -> Callable[[Data], float]:
    return lambda suite: suite["counts"][name]


def _risk(field: str, *levels: str) -> Callable[[Data], float]:
    return lambda code: sum(code[field].get(level, 0) for level in levels)


def _percent(part: Callable[[Data], float]) -> Callable[[Data], float | None]:
    return lambda suite: 100 * part(suite) / tests_tried(suite) if tests_tried(suite) else None


def _idle(field: str, days: float) -> Callable[[Data], float | None]:
    return lambda history: None if history.get(field) is None else history[field] / days


def _audited(field: str, counts: Callable[[Data], object] = bool) -> Callable[[Data], float | None]:
    return lambda audit: None if (found := audited(audit, field)) is None else sum(bool(counts(it)) for it in found)


def _hollow(data: Data) -> float:
    return float(data["written_tests"] - data["asserting_tests"])


_OF = r"#(?: (?:out )?of (?:the |its )?N|/N)?"  # "#", "# of 590", "#/590"
_TESTS = rf"{_OF}(?: of (?:the|its|them))?(?: (?:unit|written))?(?: tests?| test cases?)?(?: (?:that|which))?"
_ARE = r"(?: (?:is|are|was|were|still|now))*"
_PACKAGES = r"(?:dependenc(?:y|ies)|packages?)"
_ASSERTING = rf"{_TESTS} (?:checks? something|asserts?(?! nothing))|# (?:real|asserting) tests?"
_HOLLOW = rf"{_TESTS} (?:checks?|asserts?) nothing|# (?:empty|hollow) tests?"
_WRITTEN = r"# written tests?|# tests? (?:are|were) written"
_TEST_LINES = r"# lines? of tests?|# test lines?"
_LINES = r"# (?:product |source )?lines?|# n?loc"
_RISKY = r"(?:high or critical|critical or high|risky|hard to change)"
_FUNCTIONS = rf"{_OF}(?: functions?)?{_ARE}(?: (?:at|rated))?"
_SHARE = r"#%(?:(?!N)[^,])*?"  # a percentage, and the words up to the next figure
_COVERAGE = r"#% (?:\w+ ){0,2}cover|(?:cover\w*|tests run) (?:\w+ ){0,3}#%"
_BREAKS = r"(?:places?|mutants?|mutations?)"
_FLAWS = r"(?:known )?vulnerabilit"
_UNITS = (("day", 1), ("week", 7), ("month", 365.25 / 12), ("year", 365.25))

METRICS = (
    Metric("test coverage", STRENGTH, _COVERAGE, _field("coverage_percent"), False, rounds_down=True),
    Metric("test coverage", TESTS, _COVERAGE, lambda _: None, False),
    Metric("breaks that crashed or hung", STRENGTH, r"# (?:\w+ ){0,5}crash", lambda it: it["crashed"] + it["hung"]),
    Metric(
        "breaks that a check caught",
        STRENGTH,
        r"checks? caught #|# (?:\w+ ){0,3}by a check",
        _field("noticed_by_a_check"),
    ),
    Metric(
        "breaks that were noticed",
        STRENGTH,
        rf"(?:noticed|caught|killed) (?:all |only )?#|{_OF}(?: {_BREAKS})?{_ARE} (?:noticed|caught|killed)",
        _field("noticed"),
    ),
    Metric(
        "breaks that went unnoticed",
        STRENGTH,
        rf"missed #|{_OF}(?: {_BREAKS})?{_ARE} (?:surviv|missed|(?:went )?unnoticed)",
        lambda it: it["tried"] - it["noticed"],
    ),
    Metric("places broken", STRENGTH, rf"# {_BREAKS}|N (?:out )?of (?:the )?#", _field("tried")),
    Metric("risky functions that no test runs", STRENGTH, r"# untested|no test runs #", _field("untested_risky_count")),
    Metric(
        "serious vulnerabilities",
        AUDIT,
        r"# (?:of them )?(?:are |is )?serious",
        lambda it: flaws(it, "critical", "high"),
    ),
    Metric("lesser vulnerabilities", AUDIT, rf"# lesser {_FLAWS}", lambda it: flaws(it, "medium", "low", "unrated")),
    Metric("known vulnerabilities", AUDIT, rf"# {_FLAWS}", flaws),
    Metric("unsupported runtimes and frameworks", AUDIT, r"# unsupported|# \D*end of life", _audited("end_of_life")),
    Metric("undeclared packages", AUDIT, r"# undeclared", _audited("undeclared")),
    Metric("unused packages", AUDIT, rf"{_OF}(?: {_PACKAGES})?{_ARE} unused", _audited("unused")),
    Metric(
        "deprecated or yanked packages",
        AUDIT,
        r"# deprecated or yanked",
        _audited("standings", lambda it: it["deprecated"] or it["yanked"]),
    ),
    *(
        Metric(
            f"{state} packages",
            AUDIT,
            rf"{_OF}(?: {_PACKAGES})?{_ARE} {state}",
            _audited("standings", itemgetter(state)),
        )
        for state in ("deprecated", "yanked")
    ),
    Metric(
        "outdated packages",
        AUDIT,
        rf"{_OF}(?: {_PACKAGES})?{_ARE} outdated",
        _audited("standings", lambda it: Standing.model_validate(it).outdated),
    ),
    Metric("packages looked up", AUDIT, rf"# (?:looked up|{_PACKAGES})", _audited("standings")),
    Metric("licence conflicts", AUDIT, r"# licen[cs]e conflict", _field("license_conflicts")),
    Metric("false claims about what was delivered", README, r"# false claims? about", _field("false_boasts")),
    Metric("missing files and commands", README, r"# missing files? or", lambda it: it["false"] - it["false_boasts"]),
    *(
        Metric(f"{truth} statements", README, rf"{_OF}(?: statements?| claims?)?{_ARE} {truth}", _field(truth))
        for truth in ("true", "false", "unchecked")
    ),
    Metric(
        "statements", README, r"# (?:statement|claim)|N of #", lambda it: it["true"] + it["false"] + it["unchecked"]
    ),
    Metric("secrets", RED_FLAGS, r"# (?:committed )?secrets?", lambda it: it["flags"].get("secret", 0)),
    Metric("unprotected routes", RED_FLAGS, r"# unprotected", lambda it: it["flags"].get("open_route", 0)),
    Metric("known failures", TESTS, rf"{_TESTS}{_ARE} known to fail", _field("known_failures")),
    Metric(
        "tests left undecided",
        TESTS,
        rf"{_TESTS}{_ARE} left undecided",
        lambda it: it["counts"]["blocked"] + excused_failures(it),
    ),
    Metric("percent of tests that pass", TESTS, rf"{_SHARE}pass|pass rate \w+ #%", _percent(_count("passed")), False),
    Metric("percent of tests that fail", TESTS, rf"{_SHARE}fail", _percent(failures), False),
    Metric("tests that check nothing", TESTS, _HOLLOW, _hollow),
    Metric("tests that check nothing", CODE, _HOLLOW, _hollow),
    Metric("tests that check something", TESTS, _ASSERTING, _field("asserting_tests")),
    Metric("tests that check something", CODE, _ASSERTING, _field("asserting_tests")),
    Metric("tests that pass", TESTS, rf"{_TESTS}{_ARE} (?:pass|succeed|green)|passe[sd] (?:all )?#", _count("passed")),
    Metric(
        "failures that are the project's own",
        TESTS,
        rf"{_TESTS} fail\w* (?:and counts? against|(?:through|by) the project's)",
        lambda suite: failures(suite) - excused_failures(suite),
    ),
    Metric("failures that may not be the project's", TESTS, rf"{_TESTS} fail\w* for a reason", excused_failures),
    Metric("tests that fail", TESTS, rf"{_TESTS}{_ARE} (?:fail|do(?:es)? not pass)|# test failures?|fails #", failures),
    Metric("test errors", TESTS, rf"{_TESTS} error", _count("errors")),
    Metric("blocked tests", TESTS, rf"{_TESTS}{_ARE} (?:blocked|needs? (?:a|the) network)", _count("blocked")),
    Metric("skipped tests", TESTS, rf"{_TESTS}{_ARE} skip|skips #", _count("skipped")),
    Metric("flaky tests", TESTS, rf"{_TESTS}{_ARE} flaky", lambda suite: len(suite["flaky"])),
    Metric("test files run", TESTS, r"# of N test files|# test files? (?:ran|were run)", _field("files_run")),
    Metric("test files", TESTS, r"# test files?", _field("files_found")),
    Metric("written tests", TESTS, rf"{_WRITTEN}|(?:has|holds|contains) # tests?$", _field("written_tests")),
    Metric("lines of tests", TESTS, _TEST_LINES, _field("test_lines")),
    Metric("lines of tests", CODE, _TEST_LINES, _field("test_lines")),
    Metric(
        "tests",
        TESTS,
        r"# (?:unit )?tests?\b|N(?: (?:out )?of (?:the |its )?|/)#$",
        lambda suite: tests_tried(suite) or suite["written_tests"],
    ),
    Metric("written tests", CODE, rf"{_WRITTEN}|# (?:unit )?tests?\b", _field("written_tests")),
    Metric("likely bugs", LINT, r"#(?: of them)?(?: are| is a)? (?:likely |probable )?bugs?", _field("likely_bugs")),
    Metric(
        "findings per thousand lines",
        LINT,
        r"# (?:\w+ ){0,2}per (?:thousand|kloc)",
        _field("per_thousand_lines"),
        False,
    ),
    Metric(
        "lint findings",
        LINT,
        r"# (?:lint\w* )?(?:findings?|warnings?|violations?|issues?|problems?)",
        _field("findings"),
    ),
    Metric("lines linted", LINT, _LINES, _field("lines")),
    Metric("percent duplicated", CODE, rf"{_SHARE}(?:duplicat|copied)|duplicat\w+ \D*#%", _field("duplicated_percent")),
    Metric("percent at high or critical risk", CODE, _SHARE + _RISKY, _risk("percent_by_risk", "Critical", "High")),
    *(
        Metric(f"percent at {level.lower()} risk", CODE, _SHARE + level.lower(), _risk("percent_by_risk", level))
        for level in ("Critical", "High", "Moderate", "Low")
    ),
    Metric("risky functions", CODE, f"{_FUNCTIONS} {_RISKY}", _risk("functions_by_risk", "Critical", "High")),
    *(
        Metric(
            f"{level.lower()}-risk functions", CODE, f"{_FUNCTIONS} {level.lower()}", _risk("functions_by_risk", level)
        )
        for level in ("Critical", "High", "Moderate", "Low")
    ),
    Metric("functions", CODE, r"# functions?", _field("functions")),
    Metric("import cycles", CODE, r"# (?:import cycles?|circular imports?)", lambda code: len(code["import_cycles"])),
    Metric("code health", CODE, r"health (?:\w+ ){0,2}#", _field("health")),
    Metric("product files", CODE, r"# (?:product |source )?files?", _field("product_files")),
    Metric("unread lines", CODE, r"# lines? of product code (?:could not|cannot) be read", _field("unread_lines")),
    Metric("lines of product code", CODE, _LINES, _field("product_lines")),
    *(
        Metric("lines of product code", tool, _LINES, lambda data: data["project"]["lines"])
        for tool in (TESTS, DEPENDENCIES, "check_build")
    ),
    Metric("undeclared packages", DEPENDENCIES, r"# undeclared", lambda data: len(data["undeclared"])),
    Metric(
        "unpinned dependencies",
        DEPENDENCIES,
        rf"{_OF}(?: runtime)?(?: {_PACKAGES})?{_ARE} (?:not |un)pinned",
        lambda data: data["runtime"] - data["pinned"],
    ),
    Metric("pinned dependencies", DEPENDENCIES, rf"{_OF}(?: runtime)?(?: {_PACKAGES})?{_ARE} pinned", _field("pinned")),
    Metric("dependencies with no bound", DEPENDENCIES, r"# (?:accepts? any version|unbounded)", _field("open")),
    Metric("development dependencies", DEPENDENCIES, r"# (?:dev|development)\b", _field("development")),
    Metric("runtime dependencies", DEPENDENCIES, rf"# (?:runtime|(?:direct )?{_PACKAGES})", _field("runtime")),
    Metric(
        "commits in the last year", HISTORY, r"# commits? (?:\w+ ){0,2}(?:last|past) year", _field("commits_last_year")
    ),
    Metric(
        "authors in the last year",
        HISTORY,
        r"# (?:authors?|contributors?) (?:\w+ ){0,3}(?:last|past) year|# active (?:authors?|contributors?)",
        _field("authors_last_year"),
    ),
    Metric(
        "commits by bots",
        HISTORY,
        r"# (?:commits? )?(?:\w+ ){0,2}(?:by|from) (?:an? )?(?:bot|agent|ai\b)",
        lambda history: history.get("bot_commits", 0),
    ),
    Metric("commits that wrote code", HISTORY, r"# (?:commits? )?wrote code|# code commits?", _field("code_commits")),
    Metric("percent of the code whose authors left", HISTORY, r"#%.*(?:left|orphaned)", _field("orphaned_percent")),
    Metric("commits", HISTORY, r"# commits?", _field("commits")),
    Metric("authors", HISTORY, r"# (?:authors?|contributors?|people|developers?)", _field("authors")),
    Metric("bus factor", HISTORY, r"bus factor (?:\w+ ){0,2}#", _field("bus_factor")),
    Metric("active months", HISTORY, r"# active months?", _field("active_months")),
    *(
        Metric(f"{unit}s since code was added", HISTORY, rf"added to # {unit}", _idle("days_since_code_commit", days))
        for unit, days in _UNITS
    ),
    *(
        Metric(
            f"{unit}s since the last commit",
            HISTORY,
            rf"# {unit}s? (?:ago|since)|(?:quiet|idle) for # {unit}",
            _idle("days_since_last_commit", days),
        )
        for unit, days in _UNITS
    ),
)
