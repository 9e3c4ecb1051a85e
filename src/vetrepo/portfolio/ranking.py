"""Put entries in order, by one scorer, and claim no more than their ranges allow. Pure."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from vetrepo.records.assessment import Score
from vetrepo.records.portfolio import Entry, Figures
from vetrepo.report.scores import READERS
from vetrepo.rules.phrases import listed

_NAMED_TIES = 3


@dataclass(frozen=True)
class Placing:
    """Overlap is not transitive, so a place is a span: from the best that the ranges allow to the worst."""

    entry: Entry
    figures: Figures
    score: Score
    best: int
    worst: int
    nearest_ties: tuple[str, ...]

    @property
    def ties(self) -> int:
        """How many others have a range that overlaps its own."""
        return self.worst - self.best

    @property
    def place(self) -> str:
        return f"{self.best}–{self.worst}" if self.ties else str(self.best)

    @property
    def tied_with(self) -> str:
        more = self.ties - len(self.nearest_ties)
        return listed([*self.nearest_ties, *([f"{more:,} more"] if more else [])])


@dataclass(frozen=True)
class Ranking:
    placings: tuple[Placing, ...]
    """The highest score first."""
    unranked: tuple[Entry, ...]
    scorer: str
    notes: tuple[str, ...]
    reviewer_tests: int
    """How many there are: the most that ran on any one submission."""

    @classmethod
    def of(cls, entries: Sequence[Entry], notes: Sequence[str] = ()) -> Self:
        scored = [(entry, entry.figures) for entry in entries if entry.figures]
        figures = [each for _, each in scored]
        models = {each.model if each.model_score else None for each in figures}
        model = next(iter(models)) if len(models) == 1 else None
        rows = [(entry, each, (each.model_score if model else None) or each.score) for entry, each in scored]
        rows.sort(key=lambda row: _order(*row))
        reader = next((each.reader for each in figures), None)
        scorer = f"{model}, checked against the rubric" if model else "the rubric"
        return cls(
            placings=tuple(_placings(rows)),
            unranked=tuple(entry for entry in entries if not entry.figures),
            scorer=scorer + (f", weighed for {READERS[reader]}" if reader else ""),
            notes=(*notes, *_cautions(scored, one_scorer=len(models) <= 1)),
            reviewer_tests=max((each.reviewer_run.found for each in figures if each.reviewer_run), default=0),
        )

    @property
    def headline(self) -> str:
        if not self.placings:
            return "None could be assessed."
        first, leaders = self.placings[0], [each.entry.name for each in self.placings if each.best == 1]
        if len(self.placings) == 1:
            return f"{first.entry.name} scores {first.score.value:.1f} out of 10."
        if len(leaders) == 1 and (asked := first.figures.requirements):
            return f"{first.entry.name} is clearly first: it meets {asked.count('met')} of {len(asked)} requirements."
        if len(leaders) == 1:
            return f"{first.entry.name} is clearly first, with {first.score.value:.1f} out of 10."
        if len(leaders) == len(self.placings) > 2:
            return f"None of the {len(leaders):,} is clearly ahead of another: their ranges overlap."
        return f"{listed(leaders)} are tied for first: their ranges overlap."

    @property
    def passing_reviewer_tests(self) -> list[str]:
        runs = ((each.entry.name, each.figures.reviewer_run) for each in self.placings)
        return [name for name, run in runs if run and 0 < run.passed == self.reviewer_tests]


def _order(entry: Entry, figures: Figures, score: Score) -> tuple[int, float, int, float, str]:
    """A cap gives many the same score. They stay tied, and the more promising are listed first."""
    passed = figures.reviewer_run.passed if figures.reviewer_run else 0
    marks = sum(mark.value or 0 for mark in figures.marks)
    return -figures.requirements.count("met"), -score.value, -passed, -marks, entry.name.casefold()


def _span(figures: Figures, score: Score) -> tuple[tuple[int, float], tuple[int, float]]:
    """The worst and the best that it may truly be. An assignment's requirements count before the score."""
    met, unchecked = (figures.requirements.count(it) for it in ("met", "not_checked"))
    return (met, score.low), (met + unchecked, score.high)


def _placings(rows: Sequence[tuple[Entry, Figures, Score]]) -> Iterator[Placing]:
    spans = [_span(figures, score) for _, figures, score in rows]
    lows, highs = sorted(low for low, _ in spans), sorted(high for _, high in spans)
    for at, (entry, figures, score) in enumerate(rows):
        low, high = spans[at]
        best = 1 + len(rows) - bisect_right(lows, high)
        worst = len(rows) - bisect_left(highs, low)
        nearest: list[int] = []
        for other in (at + sign * distance for distance in range(1, len(rows)) for sign in (-1, 1)):
            if len(nearest) == min(_NAMED_TIES, worst - best):
                break
            if 0 <= other < len(rows) and spans[other][0] <= high and low <= spans[other][1]:
                nearest.append(other)
        yield Placing(entry, figures, score, best, worst, tuple(rows[other][0].name for other in sorted(nearest)))


def _cautions(scored: Sequence[tuple[Entry, Figures]], *, one_scorer: bool) -> Iterator[str]:
    if not one_scorer:
        yield "No one model judged them all, so all are ranked by the rubric. A report may show a model's score."
    unrun = [entry.name for entry, figures in scored if not figures.ran]
    if unrun and len(unrun) == len(scored):
        yield "No code was run, so the scores are provisional and the ranges wide."
    elif unrun:
        yield f"Only read, and not run like the others: {listed(unrun)}. Go by the range there."
