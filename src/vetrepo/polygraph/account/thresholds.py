"""Each figure in a statement must be in the code, in some unit: 15% may be 0.85, and two weeks 14."""

import re
from collections.abc import Iterator
from math import isclose

from vetrepo.english.numbers import Kind, Precision, read_numbers
from vetrepo.english.vocabulary import WORDS
from vetrepo.polygraph.account.code import Code, Line
from vetrepo.polygraph.account.lexicon import is_among, stem, telling
from vetrepo.polygraph.claim import Ruling
from vetrepo.records.trust import ClaimStatus

_DAY = 86_400
_SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY}
_SECONDS |= {"fortnight": 14 * _DAY, "month": 30 * _DAY, "year": 365 * _DAY}
_PERIOD = "|".join(_SECONDS)
_UNIT = re.compile(rf"[ -]?(?:\w+ )??(%|per ?cent|[kmg]b|megabyte|{_PERIOD})s?(?!\w)", re.IGNORECASE)
_ONE_PERIOD = re.compile(
    rf"\b(?:than|for|lasts?|within|after|by) an? (?!second)({_PERIOD})\b|\ban? (?:full|whole) ({_PERIOD})\b"
)
_COUNTABLE, _LARGE = 5, 600  # "the three fields" is no threshold; `ONE_HOUR = 3600` is not in hours


def check_thresholds(statement: str, code: Code) -> Iterator[Ruling]:
    words = telling(statement)
    for value, unit, is_strict in _figures(statement):
        lines = [it for it in code.lines if _gives(it, _forms(value, unit, is_strict), value * _SECONDS.get(unit, 0))]
        near = sorted((it for it in code.lines if _nearness(words, it)), key=lambda it: -_nearness(words, it))
        rivals = [line for line in near if set(line.numbers) - {0}]
        if lines:
            yield _signed(statement, max(lines, key=lambda line: _nearness(words, line)))
        elif any(line.has_constant for line in near):
            yield Ruling(ClaimStatus.UNCHECKED)
        elif rivals and _nearness(words, rivals[0]) > 1:
            yield Ruling(ClaimStatus.CONTRADICTED, "figure", rivals[0].place)
        else:
            yield Ruling(ClaimStatus.UNSUPPORTED, f"code, which has no {value:g}")


def _figures(statement: str) -> Iterator[tuple[float, str, bool]]:
    for number in read_numbers(statement):
        after = _UNIT.match(statement, number.at + len(number.written))
        is_bound = number.precision not in (Precision.EXACT, Precision.ABOUT)
        is_figure = after or not number.in_words or number.value > _COUNTABLE or (is_bound and number.value > 2)
        is_figure = is_figure or bool(re.match(r" (?:\w+ )?(?:times|attempts|tries)", statement[number.end :]))
        if number.kind is Kind.COUNT and number.value and is_figure and number.precision is not Precision.ABOUT:
            yield number.value, after[1].lower() if after else "", is_bound
    for period in _ONE_PERIOD.finditer(statement):
        yield 1, period[1] or period[2], False


def _forms(value: float, unit: str, is_strict: bool) -> list[float]:
    if unit in _SECONDS:
        return [value * _SECONDS[unit] / each for each in _SECONDS.values()] + [12 * value] * (unit == "year")
    if unit.endswith(("b", "byte")):
        return [value * base**power for base in (1000, 1024) for power in range(4)]
    if unit:
        return [value, value / 100, 1 - value / 100, 1 + value / 100]
    return [value, 100 * value, *[value - 1, value + 1] * is_strict]  # money in cents; "more than 2" as `>= 3`


def _gives(line: Line, forms: list[float], seconds: float) -> bool:
    """A small figure on a line that names its unit is in that unit: `hours=2` is not two days."""
    named = [seconds / each for unit, each in _SECONDS.items() if seconds and stem(unit) in line.stems]
    forms = named + [form for form in forms if not seconds or (form >= _LARGE if named else form != 1)]
    return any(isclose(number, form) for number in line.numbers for form in forms)


def _nearness(words: list[str], line: Line) -> int:
    return sum((stem(word) in line.stems) + is_among(word, line.stems) for word in words)


def _signed(statement: str, line: Line) -> Ruling:
    adds, takes_off = bool(WORDS.adds.search(statement)), bool(WORDS.takes_off.search(statement))
    plus, minus = "plus" in line.words, "minus" in line.words
    if adds != takes_off and plus != minus and adds != plus and "if" not in line.words:
        return Ruling(ClaimStatus.CONTRADICTED, "addition" if plus else "subtraction", line.place)
    return Ruling(ClaimStatus.SUPPORTED, "figure", line.place)
