"""A model's words, read into statements by english/ and then compared with the evidence as typed ones are."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from vetrepo.english import reader
from vetrepo.english.clauses import split_clauses
from vetrepo.english.names import names
from vetrepo.english.numbers import Kind, Number, Precision, read_numbers
from vetrepo.english.passage import Passage
from vetrepo.english.reader import Assertion, Figure
from vetrepo.english.unread import unread_words
from vetrepo.english.vocabulary import WORDS, pattern
from vetrepo.english.words import unreadable
from vetrepo.judge.verifier.measures import Data
from vetrepo.judge.verifier.metrics import Metric, figure_objection, metrics, narrowed
from vetrepo.polygraph.figures import FunctionMetric, function_metrics
from vetrepo.records.evidence import Evidence
from vetrepo.records.running import Project
from vetrepo.text import one_line

ROUGHLY = 0.1  # how far "about" may be off
_NAME = "_"  # stands where a name did, so that a folder called `2 tests pass` is not taken for a figure
# Other ways to say a thing, and the one way that the vocabulary knows.
_SPELLINGS = (
    (r"per 1,?000\b", "per thousand"),
    (r" ?(?:percent|per cent)\b", "%"),
    (r"\b(scores?|rated?|deserves)(?: an?| of)? [\d.]+(?:/| out of )10\b", r"\1"),  # an opinion, not a figure
    (r"\b(passed|failed|skipped|blocked|errors): (\d+(?:,\d{3})*)", r"\2 \1"),
    (r" \(([\d.]+%)\) (pass\w*|fail\w*)", r" \2, \1 \2"),
    (r"\bnone(?: of (?:the|its) tests)? (?=pass|fail)", "no tests "),
    (r"\ba single\b", "one"),
    (r"\bno commits (?:for|in)\b", "quiet for"),
    (r",? (?:yet|while|though|so|since(?! (?:the|its) last)) |, and ", "; "),  # a `not` reaches no further
)

Said = Figure[Metric | FunctionMetric] | Assertion[Metric]


class Reading:
    """One text, with the evidence that it cites."""

    def __init__(self, text: str, cited: Sequence[Evidence]) -> None:
        label, text = _under_a_part(text, cited)
        self._cited = [narrowed(item, label) for item in cited]
        self._functions = _functions_named(text, cited)
        phrases = [it["text"] for item in cited for it in item.data.get("help", ())]
        phrases += filter(None, (item.data.get("lock_file") for item in cited))
        for phrase in sorted(phrases, key=len, reverse=True):
            text = re.sub(rf"(?<![\w/-]){re.escape(phrase)}(?![\w/-])", _NAME, text)
        self._names = list(names(text))
        for name in reversed(self._names):
            text = text[: name.start()] + _NAME + text[name.end() :]
        self._words = text

    def check_names(self) -> list[str | None]:
        known = [one_line(it, 100_000) for item in self._cited for it in _strings_in((item.summary, item.data))]
        return [self._check_name(name, known) for name in self._names]

    def checks(self, *, only_figures: bool = False, given: Sequence[float] = ()) -> list[str | None]:
        """For each statement, why it does not hold, or None. A figure that is `given` need name no metric."""
        return [
            self._check_figure(clause, said)
            if isinstance(said, Figure)
            else said.term.objection(f"It says “{clause}”", said.value, self._cited)
            for clause, said in self._read(self._words)
            if (said.term or said.number.value not in given if isinstance(said, Figure) else not only_figures)
        ]

    def unchecked(self) -> str | None:
        def statements(words: str) -> list[object]:
            read = (said for _, said in self._read(words))
            return [(it.term, it.number.written if isinstance(it, Figure) else it.value) for it in read]

        if not (self._names or statements(self._words)):
            return "It says nothing that the evidence can confirm."
        if unread := unread_words(self._words, statements, (function["name"] for function in self._functions)):
            return f"It says more than the evidence can confirm: {', '.join(f'“{word}”' for word in unread[:5])}."
        return None

    def _read(self, words: str) -> Iterator[tuple[str, Said]]:
        words = words.lower()
        for spelling, plain in _SPELLINGS:
            words = pattern(spelling).sub(plain, words)
        counted: list[Metric | FunctionMetric] = [*function_metrics()] if self._functions else []
        counted += (each for each in metrics().values() if any(item.data for item in each.sources(self._cited)))
        for clause in (each.text.rstrip(".!?") for each in split_clauses(Passage.of(words))):
            for figure in reader.figures(clause, counted):
                # "One of its strengths" and "a 5xx" are no figures.
                if figure.term or not (figure.number.kind is Kind.UNKNOWN or figure.number.written == "one"):
                    yield clause, figure
            yield from ((clause, said) for said in reader.assertions(clause, list(metrics().values())))

    def _check_figure(self, clause: str, figure: Figure[Metric | FunctionMetric]) -> str | None:
        number, metric = figure.number, figure.term
        if isinstance(metric, FunctionMetric):
            label = f"the {metric.means} of {self._functions[0]['name']}"
            values = [value for function in self._functions for value in metric.fair_values(function)]
        elif metric:
            label, values = metric.label, metric.values(self._cited)
        else:
            phrase = " ".join(clause[number.at :].split()[:4])
            return f"It says “{phrase}”, and the evidence cited holds no such figure."
        return figure_objection(number.written, label, values, partial(_fair, number))

    def _check_name(self, match: re.Match[str], known: Sequence[str]) -> str | None:
        kind = str(match.lastgroup)
        name = match[kind].removesuffix("()").removesuffix("…").removeprefix("./")
        clause = re.split(r"[.;,]| and ", match.string[: match.start()])[-1]
        for field in ("last_commit", "first_commit") if kind in ("date", "year") else ():
            dates = [str(item.data[field]) for item in self._cited if field in item.data]
            if dates and getattr(WORDS, field).search(clause):
                reason = f"It says {name}; the {field.replace('_', ' ')} is of {dates[0]}."
                return None if dates[0].startswith(name) else reason
        whole = re.compile(rf"(?<![\w-]){re.escape(name)}(?!\w)" if kind != "quotation" else re.escape(name))
        return None if any(map(whole.search, known)) else f"It names {name}, which is not in the evidence cited."


def objection_to_retelling(text: str, original: str, cited: Sequence[Evidence], *, advice: bool = False) -> str | None:
    """Why a model's words for what rules have said cannot stand. What it takes word for word from the `original` can.

    In `advice`, only names and figures are checked: "Commit a lock file" does not say that there is one.
    """
    given = {sentence.text for sentence in Passage.as_written(original).sentences()}
    own = " ".join(sentence.text for sentence in Passage.as_written(text).sentences() if sentence.text not in given)
    for stretch in (own[start:end] for start, end in unreadable(own)):
        if any(word not in original for word in stretch.split()):
            return f"It says “{one_line(stretch, 80)}”, which cannot be read as English."
    reading, figures = Reading(own, cited), [number.value for number in read_numbers(original)]
    return next(filter(None, [*reading.check_names(), *reading.checks(only_figures=advice, given=figures)]), None)


def _fair(number: Number, value: float) -> bool:
    if (bounds := number.bounds(value)) is not None:
        return bounds
    last_place = number.last_place
    if number.value >= 1000 and number.value % 100 == 0:
        last_place = max(last_place, 100)  # 2,900 is a fair way to say 2,913
    roughly = ROUGHLY * value if number.precision is Precision.ABOUT else 0
    return abs(value - number.value) <= max(last_place / 2, roughly) + 1e-9


def _under_a_part(text: str, cited: Sequence[Evidence]) -> tuple[str | None, str]:
    """The label of the sub-project that a text opens with, as in "backend: 3 tests pass", and the rest of it."""
    opening, _, rest = text.partition(": ")
    for data in (data for item in cited for data in (item.data, *item.data.get("parts", ())) if "project" in data):
        if opening in ((project := Project.model_validate(data["project"])).path, project.label):
            return project.label, rest
    return None, text


def _functions_named(text: str, cited: Sequence[Evidence]) -> list[Data]:
    """The risky functions that a text speaks of: by name, or as "the riskiest"."""
    functions = [function for item in cited for function in item.data.get("riskiest", ())]
    if not ("`" in text or "()" in text or WORDS.of_a_function.search(text)):
        return []  # a function may well be called `code` or `test`
    named = [each for each in functions if re.search(rf"\b{re.escape(each['name'].rpartition('.')[2])}\b", text)]
    return named or (functions[:1] if WORDS.riskiest.search(text) else [])


def _strings_in(value: object) -> Iterator[str]:
    """Every string in raw data, keys included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _strings_in(item)
