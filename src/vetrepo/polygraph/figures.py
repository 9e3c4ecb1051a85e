"""Each figure that a text gives is held against the metric that its words name, and against that alone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from vetrepo import knowledge
from vetrepo.english import reader
from vetrepo.english.clauses import Clause
from vetrepo.english.numbers import Kind, Number, Precision
from vetrepo.english.vocabulary import FUNCTION, NEXT, WORDS, Term
from vetrepo.polygraph.claim import Claim, Topic, status_of
from vetrepo.records.trust import ClaimStatus, FunctionFacts

ROUGHLY = 0.15  # how far "about" may be off


class FunctionMetric(Term, knowledge.Schema):
    means: str
    fields: knowledge.Words = ()

    def fair_values(self, function: Mapping[str, Any]) -> list[float]:
        """The measured value, then others that the same words can honestly mean."""
        known = {**function, "decisions": function["complexity"] - 1}  # one path needs no decision
        if function["start_line"] and function["end_line"]:
            known["span"] = function["end_line"] - function["start_line"] + 1
        return [known[field] for field in self.fields or (self.metric,) if known.get(field) is not None]


def function_metrics() -> tuple[FunctionMetric, ...]:
    return knowledge.load_all(FunctionMetric, "function_metrics.yaml")


def check_figures(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    found = [
        (at, claim)
        for at, clause in enumerate(clauses)
        for figure in reader.figures(clause.text, function_metrics())
        if figure.number.kind is Kind.COUNT and (claim := _check(clause, figure, function))
    ]
    given = {claim.measured for _, claim in found if claim.status is ClaimStatus.SUPPORTED}
    named_at = next((at for at, clause in enumerate(clauses) if FUNCTION in clause.text), 0)
    for at, claim in found:
        # Beside the true figure, or in a preamble, another one counts only where it is plainly said of this function.
        is_preamble = at < named_at and claim.topic is Topic.FIGURE and clauses[at].text.endswith(".")
        may_be_another = claim.status is not ClaimStatus.SUPPORTED and (claim.measured in given or is_preamble)
        if not may_be_another or (
            WORDS.function_as_subject.search(clauses[at].text) and not WORDS.modal.search(clauses[at].text)
        ):
            yield claim
    for clause in clauses:
        if clause.is_actual:
            yield from _check_absences(clause, function)


def _check(clause: Clause, figure: reader.Figure[FunctionMetric], function: FunctionFacts) -> Claim | None:
    metric, number, end = figure.term, figure.number, figure.end
    if not number.in_words and NEXT.position.search(clause.text, 0, number.start):
        return _check_position(clause, number, function)
    if not metric:
        return None
    passage, values = clause.passage.cut(figure.start, end), metric.fair_values(dict(function))
    fair = [value for value in values if _fairly_gives(number, value)]
    if not any(_is_near(number, value) for value in fair) and (fair or _is_yardstick(clause, number, end)):
        return None  # "well over 10" is true of 38, and does not give it
    if not values:
        return Claim(Topic.FIGURE, passage.span, ClaimStatus.UNSUPPORTED)
    topic = Topic.COMPLEXITY if metric.means == "complexity" else Topic.FIGURE
    return Claim(topic, passage.span, status_of(bool(fair)), f"{metric.means} {values[0]:g}")


def _is_near(number: Number, measured: float) -> bool:
    return abs(number.value - measured) <= max(1, ROUGHLY * measured)


def _fairly_gives(number: Number, measured: float) -> bool:
    if (bounds := number.bounds(measured)) is not None:
        return bounds or number.value == measured
    if number.precision is Precision.ABOUT:
        return _is_near(number, measured) or (measured >= 15 and number.value == round(measured, -1))
    # "Forty paths" is a fair way to say 41, and "a 200-line function" to say 196.
    is_round = number.value % 10 == 0 and (number.in_words or number.value >= 100)
    return abs(number.value - measured) < max(1, number.last_place / 2, 0.05 * measured if is_round else 0)


def _is_yardstick(clause: Clause, number: Number, end: int) -> bool:
    """A threshold, a target or another function's figure. The last word that says whose it is decides."""
    before = clause.text[: number.start]
    owners = [*WORDS.owner.finditer(before)]
    since_owner = re.split(r",(?= )(?! each)", before[owners[-1].end() if owners else 0 :])[-1]
    if WORDS.yardstick.search(since_owner) or NEXT.yardstick_after.match(clause.text, end):
        return True
    is_bound = number.precision not in (Precision.EXACT, Precision.ABOUT)
    if WORDS.changes_to.search(before) and (is_bound or before.endswith(" to ")):
        return True
    return not clause.is_actual and not (owners and owners[-1][0].lower() in ("its", "from", "current", FUNCTION))


def _check_position(clause: Clause, number: Number, function: FunctionFacts) -> Claim | None:
    if not (function.start_line and function.end_line):
        return None
    holds = function.start_line <= number.value <= function.end_line
    span = clause.passage.cut(number.start, number.end).span
    return Claim(Topic.FIGURE, span, status_of(holds), f"lines {function.start_line} to {function.end_line}")


def _check_absences(clause: Clause, function: FunctionFacts) -> Iterator[Claim]:
    for said in reader.assertions(clause.text, function_metrics()):
        if said.value is False and (values := said.term.fair_values(dict(function))):
            span = clause.passage.cut(said.start, said.end).span
            yield Claim(Topic.FIGURE, span, status_of(0 in values), f"{said.term.means} {values[0]}")
