"""The verdict on one terminal screen. Colour only repeats what the words say.

Every string goes in as `Text`, through `one_line`: neither Rich nor the terminal obeys anything that a target wrote.
"""

import re
from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from vetrepo.narrate.gaps import NEVER_CHECKED
from vetrepo.records.assessment import Assessment, Dimension, Score
from vetrepo.report import investigation_words
from vetrepo.report.decision_words import overall
from vetrepo.report.entries import Entry
from vetrepo.report.front import Front
from vetrepo.report.outline import DISCLAIMER, STAGES, Line, Outline, Row, mark, spread, verified
from vetrepo.text import one_line

MAX_WIDTH, MAX_HEIGHT = 100, 46
MAX_ROWS = 4  # of the table and of each list; the saved report has them all
LINE_LIMIT = 190  # characters
STYLES = {"good": "green", "mixed": "yellow", "bad": "red", "unknown": "dim"}


def show(assessment: Assessment, console: Console) -> None:
    front, outline = Front.of(assessment), Outline.of(assessment)
    for rows in range(MAX_ROWS, 0, -1):
        with console.capture() as screen:
            for block in _blocks(assessment, front, outline, rows):
                console.print(block, width=min(console.width, MAX_WIDTH))
        if len(screen.get().splitlines()) <= MAX_HEIGHT:
            break
    # Rich pads its tables with spaces, and a legacy code page cannot hold every file name.
    for line in screen.get().splitlines():
        encodable = line.rstrip().encode(console.encoding, "replace").decode(console.encoding)
        console.print(Text.from_ansi(encodable), soft_wrap=True)


def _blocks(assessment: Assessment, front: Front, outline: Outline, rows: int) -> Iterator[RenderableType]:
    """The fewer `rows`, the shorter each list. The advice and the points never give way."""
    verdict, advice = assessment.verdict, front.advice
    yield _text(assessment.target.label, "bold")
    yield from (_text(it, limit=40 * (rows + 1)) for it in (front.purpose, front.made) if it and rows > 1)
    yield _text("; ".join(outline.looked_at), "dim")
    yield ""
    advised = Text.assemble("  Advice: ", (advice.word, f"bold {STYLES[advice.tone]}")) if advice else ""
    yield _score(assessment.score) + advised
    yield _text(verdict.meaning, limit=300)
    yield _dimensions(assessment.dimensions)
    yield from [_text(front.edited, "yellow", limit=300)] if front.edited else []
    yield ""
    yield _text(verdict.sentence, "bold", limit=400)
    if outline.rows and assessment.run.sandbox:
        yield ""
        yield _stages(outline.rows)
    yield ""

    details = Table.grid(padding=(0, 2))
    details.add_column(no_wrap=True)
    details.add_column(overflow="fold")
    points = [*map(_point, front.points), *(_text(text) for text, _ in front.in_favour)]
    _add(details, "Matters most", points, len(points))
    if (looked := assessment.investigation) and looked.requirements:
        missed = (_text(f"Not met: {it.text}") for it in investigation_words.shortfalls(looked))
        _add(details, "Asked for", [_text(investigation_words.tally(looked)), *missed], rows + 1)
    _add(details, "Conditions", [_text(it) for it in advice.conditions] if advice and rows > 2 else [], rows)
    _add(details, "Model's view", _health_by_model(assessment) if rows > 1 else [], rows)
    _add(details, "Set-up", [_text(line.text, limit=300) for line in outline.setup], rows)
    _add(details, "Failures", [_failure(line) for line in outline.failures], rows)
    _add(details, "Test strength", [_text(line.text) for line in outline.strength], rows)
    _add(details, "At a glance", [_text(front.glance, limit=400)] if front.glance and rows > 1 else [], rows)
    _add(details, "To raise it", [_text(step.lead) for step in outline.steps[:1]], rows)
    _add(details, "Repairs", [_text(repairs)] if (repairs := overall(assessment)) else [], rows)
    _add(details, "Model", [_text(line, limit=300) for line in outline.model], max(2, rows))
    _add(details, "Not checked", [_text(gap) for gap in verdict.not_checked if gap != NEVER_CHECKED], rows)
    yield details
    yield ""
    if assessment.verification.corrections:
        yield _text(verified(assessment.verification), "yellow")
    yield _text(f"{DISCLAIMER} {NEVER_CHECKED}", "dim")


def _point(point: Entry) -> Text:
    weight = ("RED FLAG ", "bold red") if point.gravest.red_flag else (f"{point.weight}: ", "bold")
    return Text.assemble(weight, _text(point.messages[0]), (f" ({point.proof.lower()})", "dim"))


def _health_by_model(assessment: Assessment) -> list[Text]:
    """What rules would say here, the score and its meaning have already said."""
    summary = assessment.summary
    return [_text(summary.health.text, limit=400)] if summary and summary.health.written_by == "model" else []


def _score(score: Score) -> Text:
    return Text.assemble((f"{score.value:.1f} out of 10", "bold"), f"  ({spread(score) or 'capped'})")


def _dimensions(dimensions: Sequence[Dimension]) -> Text:
    marks = [
        f"{each.name} {'~' if each.provisional else ''}{mark(each) if each.value else 'n/a'}" for each in dimensions
    ]
    legend = ["(~ estimated)"] if any(each.provisional for each in dimensions) else []
    return Text("  ".join(marks + legend), "dim")


def _stages(rows: Sequence[Row]) -> Table:
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="bold")
    table.add_column("Part", min_width=12, max_width=24, overflow="fold")
    for stage in STAGES:
        table.add_column(stage)
    for row in rows[:MAX_ROWS]:
        table.add_row(_text(row.name, limit=48), *(Text(cell.label, STYLES[cell.tone]) for cell in row.cells))
    if len(rows) > MAX_ROWS:
        table.add_row(Text(f"and {len(rows) - MAX_ROWS} more", "dim"))
    return table


def _failure(line: Line) -> Text:
    return Text.assemble(_text(line.text, limit=100), (f" ({line.fault})", "dim"))


def _add(details: Table, label: str, lines: Sequence[Text], rows: int) -> None:
    if len(lines) > rows:
        lines = [*lines[: rows - 1], Text.assemble(lines[rows - 1], (f" (+{len(lines) - rows} in the report)", "dim"))]
    bulleted = Table.grid(padding=(0, 1))
    bulleted.add_column(no_wrap=True)
    bulleted.add_column(overflow="fold")
    for line in lines:
        bulleted.add_row("-", line)
    if lines:
        details.add_row(Text(label, "bold"), bulleted)


def unticked(words: str) -> str:
    """Backticks mark a name for the formats that can set it as code."""
    return re.sub(r"`([^`]+)`", r"\1", words)


def _text(words: str, style: str = "", *, limit: int = LINE_LIMIT) -> Text:
    return Text(one_line(unticked(words), limit), style, overflow="fold")
