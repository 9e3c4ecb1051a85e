"""A ranking or a comparison in the terminal. Every string goes in as `Text`, so that nothing in it is obeyed."""

from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from vetrepo.portfolio import words
from vetrepo.portfolio.changes import Changes
from vetrepo.portfolio.comparison import Comparison
from vetrepo.portfolio.ranking import Ranking
from vetrepo.report.outline import DISCLAIMER, spread
from vetrepo.report.terminal import unticked
from vetrepo.text import one_line

_ROWS, _CHANGES = 30, 8  # the page has them all


def show_ranking(ranking: Ranking, console: Console) -> None:
    yours = words.has_reviewer_tests(ranking)
    advised = any(each.figures.advice for each in ranking.standings)
    asked = any(each.figures.requirements for each in ranking.standings)
    table = _table(
        [
            "Place",
            "Name",
            *["Requirements"] * asked,
            "Score",
            "Range",
            *["Advice"] * advised,
            "Its tests",
            *["Your tests"] * yours,
            "Red flags",
        ]
    )
    for each in ranking.standings[:_ROWS]:
        figures, score = each.figures, each.score
        cells = [
            f"{each.place} tied" if each.ties else each.place,
            each.entry.name,
            *[words.requirements(figures)] * asked,
            f"{score.value:.1f}",
            f"{score.low:.1f} to {score.high:.1f}",
            *[figures.advice or ""] * advised,
            words.tests(figures),
            *[words.reviewer_tests(figures.reviewer_run, ranking.reviewer_tests)] * yours,
            words.red_flags(figures),
        ]
        table.add_row(*map(_text, cells))
    more = [_text(f"And {rest:,} more, on the page.")] if (rest := len(ranking.standings) - _ROWS) > 0 else []
    _print(console, [_text(ranking.headline, "bold"), "", *[table] * bool(table.rows), *more, *_ending(ranking)])


def show_comparison(comparison: Comparison, console: Console) -> None:
    columns, ranking = comparison.columns, comparison.ranking
    table = _table(["", *(each.entry.name for each in columns)])
    advice = tuple(each.figures.advice or "" for each in columns)
    lines = [
        words.Line("Score", tuple(f"{each.score.value:.1f} ({spread(each.score) or 'capped'})" for each in columns)),
        *[words.Line("Advice", advice)] * any(advice),
        *(words.Line(name, tuple(map(words.mark, marks))) for name, marks in words.dimensions(columns).items()),
        words.Line("Red flags", tuple(words.red_flags(each.figures) for each in columns)),
        *words.facts(columns, ranking),
    ]
    for line in lines:
        table.add_row(*map(_text, (line.label, *line.cells)))
    changes = _changes(comparison, comparison.changes) if comparison.changes else ()
    _print(console, [_text(comparison.headline, "bold"), "", table, *changes, *_ending(ranking)])


def _changes(comparison: Comparison, changes: Changes) -> Iterator[RenderableType]:
    gone, new = comparison.sides
    groups = {
        gone: [each.message for each in changes.gone],
        new: [each.message for each in changes.new],
        "Checked in only one of the two": [each.message for each in changes.unsettled],
    }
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
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(_text(heading), overflow="fold")
    return table


def _text(text: str, style: str = "") -> Text:
    return Text(one_line(unticked(text), 700), style)


def _print(console: Console, blocks: Iterable[RenderableType]) -> None:
    with console.capture() as screen:
        for block in blocks:
            console.print(block)
    for line in screen.get().splitlines():  # a legacy code page cannot hold every name
        encodable = line.rstrip().encode(console.encoding, "replace").decode(console.encoding)
        console.print(Text.from_ansi(encodable), soft_wrap=True)
