"""Rules on whether the tests have teeth."""

from collections.abc import Iterator

from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import facts_in
from vetrepo.records.record import Location
from vetrepo.records.strength import StrengthFacts
from vetrepo.rules.phrases import listed
from vetrepo.rules.results import Part, Results
from vetrepo.rules.rule import Hit, Rule, rule
from vetrepo.rules.suite import attempted
from vetrepo.text import counted

ENOUGH_PLACES = 5  # fewer say too little
MISSES_MANY = 0.7  # noticed, of the places tried; well-tested libraries stay above it
CHECKS_NEXT_TO_NOTHING = 0.15  # noticed by a check, of the places that did not crash or hang
LOW_COVERAGE, VERY_LOW_COVERAGE = 60, 25  # percent
MANY_ABSENT = 0.1  # of the tests; then what did not run may be our doing


@rule(
    Severity.HIGH,
    reason="Tests that only call the code stay green while it gives wrong answers.",
    fix="Make each test compare a result with the one that is expected.",
)
def tests_check_nothing(results: Results) -> Iterator[Hit]:
    for part, cited, facts in _measured(results):
        if _checks_next_to_nothing(facts):
            message = f"{_we_broke(facts)}; a test's own check caught {facts.noticed_by_a_check or 'none'}."
            if others := facts.noticed - facts.noticed_by_a_check:
                message += f" In {others} more, the code crashed or hung."
            yield Hit(message, cited, _survivors(facts), part=part)


@rule(
    Severity.MEDIUM,
    reason="The tests run this code and pass when it is wrong, so a green run promises less than it seems to.",
    fix="Add a check for each change that went unnoticed, and for its neighbours.",
)
def tests_miss_breakage(results: Results) -> Iterator[Hit]:
    for part, cited, facts in _measured(results):
        misses_many = facts.tried >= ENOUGH_PLACES and facts.noticed < MISSES_MANY * facts.tried
        if misses_many and not _checks_next_to_nothing(facts):
            yield Hit(f"{_we_broke(facts)}; the tests noticed {facts.noticed}.", cited, _survivors(facts), part=part)


@rule(
    Severity.MEDIUM,
    reason="Code that no test runs can break with nobody knowing.",
    fix="Add tests for the files with the most code that never runs.",
)
def low_coverage(results: Results) -> Iterator[Hit]:
    for part, cited, facts in _measured(results):
        percent = facts.coverage_percent
        if percent is not None and percent < LOW_COVERAGE and _ran_in_full(part, facts):
            files = [Location(path=file.path) for file in facts.least_covered]
            severity = Severity.HIGH if percent < VERY_LOW_COVERAGE else None
            yield Hit(f"The tests run only {percent:g}% of the product code.", cited, files, severity, part)


@rule(
    Severity.MEDIUM,
    reason="The most tangled code is the likeliest to break when changed, and here nothing would say so.",
    fix="Pin down what each one does with tests before changing it.",
)
def untested_risky_functions(results: Results) -> Iterator[Hit]:
    for part, cited, facts in _measured(results):
        if facts.untested_risky and _ran_in_full(part, facts):
            which = f"{facts.untested_risky_count:,} of its {counted(facts.risky_functions, 'risky function')}"
            names = listed(function.name for function in facts.untested_risky[:3])
            places = [Location(path=function.file, line=function.start_line) for function in facts.untested_risky]
            lead = ", such as" if facts.untested_risky_count > 3 else ":"
            yield Hit(f"No test runs {which}{lead} {names}.", cited, places, part=part)


RULES: tuple[Rule, ...] = (tests_check_nothing, tests_miss_breakage, low_coverage, untested_risky_functions)


def _measured(results: Results) -> Iterator[tuple[Part, str, StrengthFacts]]:
    for evidence, facts in facts_in(results.evidence, StrengthFacts):
        yield from ((part, evidence.id, facts) for part in results.parts if part.project == facts.project)


def _checks_next_to_nothing(facts: StrengthFacts) -> bool:
    """A crash comes before any check, so only the places that did not crash can show that there is none."""
    could_be_checked = facts.tried - facts.crashed - facts.hung
    return could_be_checked >= ENOUGH_PLACES and facts.noticed_by_a_check < CHECKS_NEXT_TO_NOTHING * could_be_checked


def _ran_in_full(part: Part, facts: StrengthFacts) -> bool:
    ran = attempted(part.suite.facts.counts) if part.suite else 0
    return facts.absent_tests <= MANY_ABSENT * ran


def _we_broke(facts: StrengthFacts) -> str:
    return f"We broke the code on purpose in {counted(facts.tried, 'place')} that the tests run"


def _survivors(facts: StrengthFacts) -> list[Location]:
    return [survivor.location for survivor in facts.survivors]
