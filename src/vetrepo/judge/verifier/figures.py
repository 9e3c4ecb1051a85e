"""The numbers in a claim: each is bound to the metric that its words name, and compared with that metric alone."""

import re
from collections.abc import Iterator, Sequence
from math import floor

from vetrepo.english.numbers import Kind, Number, Precision, read_numbers
from vetrepo.judge.verifier.check import Check, Data, clauses
from vetrepo.judge.verifier.metrics import METRICS
from vetrepo.records.evidence import Evidence

ROUGHLY = 0.1  # how far "about" may be off
# In "585 of 590 tests pass", the verb belongs to the first number alone.
_WHOLE = re.compile(
    r"(N(?: (?:out )?of (?:the |its )?|/)#(?: (?:\w+ )??(?:tests?(?: files)?|functions?|dependenc\w+))?).*"
)
_FUNCTION_FIGURES = {
    "complexity": ("complexity", r"complexity (?:[a-z_]+ ){0,4}#|# (?:paths|branches)"),
    "parameters": ("parameters", r"# (?:parameters|arguments)"),
    "nloc": ("lines", r"# lines?\b(?! of (?:product|test))"),
}

Meant = tuple[str, list[float]]
"""The metric that the words around a number name, and the values that it may fairly be given."""


def check_figures(words: str, cited: Sequence[Evidence], functions: Sequence[Data]) -> Iterator[Check]:
    """`functions` are the risky functions that the claim names."""
    for clause in clauses(words):
        numbers = list(read_numbers(clause))
        for number in numbers:
            marked = _WHOLE.sub(r"\1", _marked(clause, numbers, number))
            meant = _of_function(marked, functions) or _of_project(marked, cited)
            if meant and number.kind is not Kind.MULTIPLE:
                yield _compare(number, *meant)
            elif number.kind is not Kind.UNKNOWN and number.written != "one":  # "one of its strengths", "a 5xx"
                phrase = " ".join(clause[number.at :].split()[:4])
                yield Check(False, f"It says “{phrase}”, and the evidence cited holds no such figure.", number)


def _marked(clause: str, numbers: Sequence[Number], chosen: Number) -> str:
    """With `#` for the chosen number and `N` for the others, and each fraction as a percentage."""
    for number in reversed(numbers):
        mark = ("#" if number is chosen else "N") + ("%" if number.kind is Kind.SHARE else "")
        clause = clause[: number.start] + mark + clause[number.end :]
    return clause


def _of_function(marked: str, functions: Sequence[Data]) -> Meant | None:
    for field, (name, pattern) in _FUNCTION_FIGURES.items():
        if functions and re.search(pattern, marked):
            return f"the {name} of {functions[0]['name']}", [function[field] for function in functions]
    return None


def _of_project(marked: str, cited: Sequence[Evidence]) -> Meant | None:
    for metric in METRICS:
        sources = [item.data for item in cited if item.tool == metric.tool and item.data]
        if sources and re.search(metric.pattern, marked):
            values = [value for data in sources if (value := metric.value(data)) is not None]
            values += [floor(value) for value in values if metric.rounds_down]
            return metric.name, [sum(values)] if metric.adds_up and values else values
    return None


def _compare(number: Number, metric: str, values: Sequence[float]) -> Check:
    if not values:
        return Check(False, f"It gives {number.written} for {metric}, which was not measured.")
    holds = any(_fair(number, value) for value in values)
    return Check(holds, f"It gives {number.written} for {metric}; the evidence has {round(values[0], 1):,.10g}.")


def _fair(number: Number, value: float) -> bool:
    if (bounds := number.bounds(value)) is not None:
        return bounds
    last_place = number.last_place
    if number.value >= 1000 and number.value % 100 == 0:
        last_place = max(last_place, 100)  # 2,900 is a fair way to say 2,913
    roughly = ROUGHLY * value if number.precision is Precision.ABOUT else 0
    return abs(value - number.value) <= max(last_place / 2, roughly) + 1e-9
