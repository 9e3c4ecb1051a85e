"""A ranking or a comparison in the terminal. Every string goes in as `Text`, so that nothing in it is obeyed."""

from collections.abc import Iterable, Iterator
from functools import partial

from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from vetrepo.portfolio import words
from vetrepo.portfolio.changes import Changes
from vetrepo.portfolio.comparison import Comparison
from vetrepo.portfolio.ranking import Placing, Ranking
from vetrepo.report.scores import DISCLAIMER, spread
from vetrepo.report.terminal import print_blocks, text

_ROWS, _CHANGES = 30, 8  # the page has them all
_text = partial(text, limit=700)


def show_ranking(ranking: Ranking, console: Console) -> None:
    rows = [_row(each, ranking) for each in ranking.placings[:_ROWS]]
    headings = [heading for heading in (rows[0] if rows else ()) if any(row[heading] for row in rows)]
    table = _table(headings)
    for row in rows:
        table.add_row(*(_text(row[heading]) for heading in headings))
    more = [_text(f"And {rest:,} more, on the page.")] if (rest := len(ranking.placings) - _ROWS) > 0 else []
    print_blocks([_text(ranking.headline, "bold"), "", table, *more, *_ending(ranking)], console)


def _row(placing: Placing, ranking: Ranking) -> dict[str, str]:
    figures, score, run = placing.figures, placing.score, placing.figures.reviewer_run
    return {
        "Place": f"{placing.place} tied" if placing.ties else placing.place,
        "Name": placing.entry.name,
        "Requirements": words.requirements(figures),
        "Score": f"{score.value:.1f}",
        "Range": f"{score.low:.1f} to {score.high:.1f}",
        "Advice": figures.advice or "",
        "Its tests": words.tests(figures),
        "Your tests": words.reviewer_tests(run, ranking.reviewer_tests) if run else "",
        "Red flags": words.red_flags(figures),
    }


def show_comparison(comparison: Comparison, console: Console) -> None:
    columns, ranking = comparison.columns, comparison.ranking
    table = _table(["", *(each.entry.name for each in columns)])
    lines = {
        "Score": [f"{each.score.value:.1f} ({spread(each.score) or 'capped'})" for each in columns],
        "Advice": [each.figures.advice or "" for each in columns],
        **{name: list(map(words.mark, marks)) for name, marks in words.dimensions(columns).items()},
        "Red flags": [words.red_flags(each.figures) for each in columns],
        **dict(words.facts(columns, ranking)),
    }
    for label, cells in lines.items():
        if any(cells):
            table.add_row(*map(_text, (label, *cells)))
    changes = _changes(comparison, comparison.changes) if comparison.changes else ()
    print_blocks([_text(comparison.headline, "bold"), "", table, *changes, *_ending(ranking)], console)


def _changes(comparison: Comparison, changes: Changes) -> Iterator[RenderableType]:
    groups = {heading: [it.message for it in found] for heading, found in comparison.differing_findings.items()}
    if comparison.versions:
        groups["Changed"] = [f"{each.after} It was: {each.before}" for each in changes.altered]
        groups["Dependencies"] = [
            f"{each.subject}: was {each.before or 'not used'}, now {each.after or 'not used'}"
            for each in changes.dependencies
        ]
    for heading, lines in groups.items():
        if lines:
            yield Text("\n") + _text(heading, "bold")
        yield from (_text(f"- {line}") for line in lines[:_CHANGES])
        if len(lines) > _CHANGES:
            yield _text(f"And {len(lines) - _CHANGES:,} more, on the page.")


def _ending(ranking: Ranking) -> Iterator[RenderableType]:
    yield ""
    for entry in ranking.unranked[:_ROWS]:
        yield _text(f"Not ranked: {entry.name}. {entry.problem}", "yellow")
    if len(ranking.unranked) > _ROWS:
        yield _text(f"{len(ranking.unranked) - _ROWS:,} more are not ranked.", "yellow")
    yield from map(_text, filter(None, (words.reviewer_verdict(ranking), *ranking.notes[:_ROWS])))
    yield _text(f"Scored by {ranking.scorer}. {DISCLAIMER}", "dim")


def _table(headings: Iterable[str]) -> Table:
    return Table(*(Column(_text(it), overflow="fold") for it in headings), box=None, pad_edge=False)
