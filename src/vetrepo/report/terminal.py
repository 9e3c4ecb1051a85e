"""The verdict on one terminal screen. Colour only repeats what the words say.

Every string goes in as `Text`, through `one_line`: neither Rich nor the terminal obeys anything that a target wrote.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from vetrepo.narrate.gaps import NEVER_CHECKED
from vetrepo.records.assessment import Assessment, Dimension
from vetrepo.report.entries import NumberedFinding
from vetrepo.report.front import Front
from vetrepo.report.scores import ADVICE_TONES, DISCLAIMER, rises, spread, verified
from vetrepo.report.stages import STAGES, Row, Stages
from vetrepo.rules.results import Results
from vetrepo.text import one_line

MAX_WIDTH, MAX_HEIGHT = 100, 46
MAX_ROWS = 4  # of the table and of each list; the saved report has them all
LINE_LIMIT = 190  # characters
STYLES = {"good": "green", "mixed": "yellow", "bad": "red", "unknown": "dim"}


def show(assessment: Assessment, console: Console) -> None:
    results = Results.of(assessment.evidence)
    front, stages = Front.of(assessment, results), Stages.of(results)
    for rows in range(MAX_ROWS, 0, -1):
        lines = _rendered(_blocks(assessment, front, stages, rows), console, min(console.width, MAX_WIDTH))
        if len(lines) <= MAX_HEIGHT:
            break
    console.print(*lines, sep="\n", soft_wrap=True)


def print_blocks(blocks: Iterable[RenderableType], console: Console) -> None:
    console.print(*_rendered(blocks, console, console.width), sep="\n", soft_wrap=True)


def _rendered(blocks: Iterable[RenderableType], console: Console, width: int) -> list[Text]:
    """Without the spaces with which Rich pads its tables."""
    with console.capture() as screen:
        console.print(Group(*blocks), width=width)
    return [Text.from_ansi(line.rstrip()) for line in screen.get().splitlines()]


def _blocks(assessment: Assessment, front: Front, stages: Stages, rows: int) -> Iterator[RenderableType]:
    """The fewer `rows`, the shorter each list. The advice and the points never give way."""
    verdict, decision, score = assessment.verdict, assessment.decision, assessment.score
    yield text(assessment.target.label, "bold")
    yield from (text(it, limit=40 * (rows + 1)) for it in (front.purpose, front.made) if it and rows > 1)
    yield text("; ".join(front.looked_at), "dim")
    yield ""
    headline = Text.assemble((f"{score.value:.1f} out of 10", "bold"), f"  ({spread(score) or 'capped'})")
    if decision and (advice := decision.advice):
        headline.append("  Advice: ").append(advice.capitalize(), f"bold {STYLES[ADVICE_TONES[advice]]}")
    yield headline
    yield text(verdict.meaning, limit=300)
    yield _dimensions(assessment.dimensions)
    yield from [text(front.edited, "yellow", limit=300)] if front.edited else []
    yield ""
    yield text(verdict.sentence, "bold", limit=400)
    if stages.rows and assessment.run.sandbox:
        yield ""
        yield _stages(stages.rows)
    yield ""

    details = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    points = [*map(_point, front.points), *(text(words) for words, _ in front.in_favour)]
    _add(details, "Matters most", points, len(points))
    missed = (text(f"Not met: {it.text}", limit=120) for it in front.shortfalls)
    _add(details, "Asked for", [text(front.requirements), *missed] if front.requirements else [], rows + 1)
    conditions = [text(f"{about.title}: {fix}" if about else fix) for about, fix in front.conditions]
    _add(details, "Conditions", conditions if rows > 2 else [], rows)
    _add(details, "Model's view", _health_by_model(assessment) if rows > 1 else [], rows)
    _add(details, "Set-up", [text(it.text, limit=300) for it in stages.setup], rows)
    _add(
        details, "Failures", [text(it.text, limit=100).append(f" ({it.fault})", "dim") for it in stages.failures], rows
    )
    _add(details, "Test strength", [text(it.text) for it in stages.strength], rows)
    glance = " ".join(f"{it.label}: {it.text}" for it in front.clean_results)
    _add(details, "At a glance", [text(glance, limit=400)] if glance and rows > 1 else [], rows)
    _add(details, "To raise it", [text(lead) for lead, _ in rises(assessment)][:1], rows)
    _add(details, "Repairs", [text(front.cost)] if front.cost else [], rows)
    _add(details, "Model", [text(line, limit=300) for line in front.model], max(2, rows))
    _add(details, "Not checked", [text(gap) for gap in front.gaps], rows)
    yield details
    yield ""
    if assessment.verification.corrections:
        yield text(verified(assessment.verification), "yellow")
    yield text(f"{DISCLAIMER} {NEVER_CHECKED}", "dim")


def _point(point: NumberedFinding) -> Text:
    weight = ("RED FLAG ", "bold red") if point.gravest.red_flag else (f"{point.weight}: ", "bold")
    return Text.assemble(weight, text(point.messages[0]), (f" ({point.proof.lower()})", "dim"))


def _health_by_model(assessment: Assessment) -> list[Text]:
    """What rules would say here, the score and its meaning have already said."""
    summary = assessment.summary
    return [text(summary.health.text, limit=400)] if summary and summary.health.written_by == "model" else []


def _dimensions(dimensions: Sequence[Dimension]) -> Text:
    marks = [f"{it.name} {'~' * it.provisional}{it.value:.1f}" if it.value else f"{it.name} n/a" for it in dimensions]
    legend = ["(~ estimated)"] if any(each.provisional for each in dimensions) else []
    return Text("  ".join(marks + legend), "dim")


def _stages(rows: Sequence[Row]) -> Table:
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="bold")
    table.add_column("Part", min_width=12, max_width=24, overflow="fold")
    for stage in STAGES:
        table.add_column(stage)
    for row in rows[:MAX_ROWS]:
        table.add_row(text(row.name, limit=48), *(Text(cell.label, STYLES[cell.tone]) for cell in row.cells))
    if len(rows) > MAX_ROWS:
        table.add_row(Text(f"and {len(rows) - MAX_ROWS} more", "dim"))
    return table


def _add(details: Table, label: str, lines: Sequence[Text], rows: int) -> None:
    if len(lines) > rows:
        lines = [*lines[: rows - 1], Text.assemble(lines[rows - 1], (f" (+{len(lines) - rows} in the report)", "dim"))]
    bulleted = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    for line in lines:
        bulleted.add_row("-", line)
    if lines:
        details.add_row(Text(label, "bold"), bulleted)


def text(words: str, style: str = "", *, limit: int = LINE_LIMIT) -> Text:
    """Without the backticks that mark a name for the formats that can set it as code."""
    return Text(one_line(re.sub(r"`([^`]+)`", r"\1", words), limit), style, overflow="fold")
