"""Turns of phrase that findings, claims and the verdict share, so that one fact always reads one way."""

from collections.abc import Iterable

from vetrepo.records.running import Counts
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.rules.suite import Tally, attempted
from vetrepo.text import counted, one_line

DAYS_IN_A_YEAR = 365.25
_SINGULAR = {"cannot": "cannot", "are": "is", "were": "was", "have": "has", "do": "does"}
_A_FEW_IMPORTS = 15  # lines, as in the empty `tests.py` that Django gives each app


def listed(items: Iterable[str], limit: int = 4) -> str:
    """`a`, `a and b`, `a, b and 3 more`."""
    shown = [one_line(item) for item in items]
    if len(shown) > limit:
        shown[limit - 1 :] = [f"{len(shown) - limit + 1:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def agreeing(number: int, phrase: str) -> str:
    """A plural verb phrase, made to agree with a number: `need a network`, `needs a network`."""
    if number != 1:
        return phrase
    verb, space, rest = phrase.partition(" ")
    ending = "es" if verb.endswith(("s", "sh", "ch")) else "s"
    return _SINGULAR.get(verb, verb + ending) + space + rest


def as_sentence(text: str, limit: int = 240) -> str:
    """A tool's summary, on one line and with a full stop."""
    line = one_line(text, limit)
    return line if not line or line.endswith((".", "…", "!", "?")) else line + "."


def ago(days: int) -> str:
    if days < 1:
        return "today"
    if days < 60:
        return f"{counted(days, 'day')} ago"
    if days < 2 * DAYS_IN_A_YEAR:
        return f"{round(days * 12 / DAYS_IN_A_YEAR)} months ago"
    return f"{round(days / DAYS_IN_A_YEAR, 1):g} years ago"


def tests_passing(counts: Counts, *, finished: bool = True) -> str:
    """`All 49 tests pass`, `585 of 590 tests pass`."""
    total = attempted(counts)
    if counts.passed < total:
        verb = agreeing(1 if total == 1 else counts.passed, "pass")
        return f"{counts.passed:,} of {counted(total, 'test')} {verb}"
    if counts.skipped or total < 3 or not finished:
        return f"{counted(total, 'test')} {agreeing(total, 'pass')}"
    return f"All {total:,} tests pass"


def code_run(strength: StrengthFacts) -> str:
    """Rounded down, so that 100% means all of it."""
    return f"The tests run {int(strength.coverage_percent or 0)}% of the product code."


def breakage_noticed(strength: StrengthFacts) -> str:
    """`We broke it in 20 places; the tests noticed 17, 5 of them only by a crash or a hang.`"""
    text = f"We broke it in {counted(strength.tried, 'place')}; the tests noticed {strength.noticed}"
    unchecked = strength.crashed + strength.hung
    return f"{text}, {unchecked} of them only by a crash or a hang." if unchecked else f"{text}."


def lack_of_tests(suite: SuiteFacts) -> str:
    """Why a suite counts as no real tests."""
    if suite.scaffold_tests:
        return "It has no real tests, only what the project generator wrote."
    if suite.counts.skipped and not attempted(suite.counts):
        return "It has no real tests: the suite skips them all."
    if suite.written_tests and not suite.asserting_tests:
        return "It has no real tests: those that were written check nothing."
    if suite.outcome is TestOutcome.NONE and not suite.written_tests and not attempted(suite.counts):
        scripts = f"It has {counted(suite.test_lines, 'line')} of test scripts, and no test case that we could count."
        return scripts if suite.test_lines > _A_FEW_IMPORTS else "It has no tests."
    return "It has no real tests."


def known_to_fail(tally: Tally) -> str:
    tests = f"{counted(tally.known, 'test')} {agreeing(tally.known, 'are')}"
    return f"{tests} known to fail: the suite expects that, or switches off what fails."
