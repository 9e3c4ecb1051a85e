"""The numbers in a claim: each is bound to the metric that its words name, and compared with that metric alone."""

import re
from collections.abc import Iterator, Sequence
from math import floor

from vetrepo.judge.verifier.check import Check, Data, clauses
from vetrepo.judge.verifier.metrics import METRICS
from vetrepo.records.evidence import Evidence

ROUGHLY = 0.1  # how far "about" may be off
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER = re.compile(rf"(?<![\w.])(?:\d+(?:,\d{{3}})*(?:\.\d+)?k?|{'|'.join(_WORDS)})(?!\w)")
_QUALIFIER = re.compile(
    r"(?:(?P<about>about|around|roughly|nearly|almost|approximately|~)"
    r"|(?P<at_most>(?:no|not) more than|at most|up to)|(?P<at_least>at least)"
    r"|(?P<over>(?<!\d )over|more than)|(?P<under>under|fewer than|less than)) ?$"
)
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
        for number in _NUMBER.finditer(clause):
            before, after = clause[: number.start()], clause[number.end() :]
            marked = _WHOLE.sub(r"\1", f"{_NUMBER.sub('N', before)}#{_NUMBER.sub('N', after)}")
            if meant := _of_function(marked, functions) or _of_project(marked, cited):
                yield _compare(number[0], before, *meant)
            elif number[0] not in _WORDS:  # "one of its strengths" states no figure
                phrase = " ".join((number[0] + after).split()[:4])
                yield Check(False, f"It says “{phrase}”, and the evidence cited holds no such figure.", number[0])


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


def _compare(written: str, before: str, metric: str, values: Sequence[float]) -> Check:
    if not values:
        return Check(False, f"It gives {written} for {metric}, which was not measured.")
    qualifier = _QUALIFIER.search(before)
    holds = any(_fair(written, qualifier.lastgroup if qualifier else None, value) for value in values)
    return Check(holds, f"It gives {written} for {metric}; the evidence has {round(values[0], 1):,.10g}.")


def _fair(written: str, qualifier: str | None, value: float) -> bool:
    digits, scale = written.replace(",", "").removesuffix("k"), 1000 if written.endswith("k") else 1
    stated = _WORDS.index(written) if written in _WORDS else float(digits) * scale
    last_place = scale / 10 ** len(digits.partition(".")[2])
    if digits.isdigit() and len(digits) > 3 and digits.endswith("00"):
        last_place = 100  # 2,900 is a fair way to say 2,913
    match qualifier:
        case "over":
            return value > stated
        case "at_least":
            return value >= stated
        case "under":
            return value < stated
        case "at_most":
            return value <= stated
    return abs(value - stated) <= max(last_place / 2, ROUGHLY * value if qualifier else 0) + 1e-9
