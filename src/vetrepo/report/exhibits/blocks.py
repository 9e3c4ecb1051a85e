"""The tables and listings of which an exhibit is made."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from vetrepo.records.architecture import RiskyFunction
from vetrepo.records.record import Location
from vetrepo.text import one_line

MAX_ROWS = 300


@dataclass(frozen=True)
class Table:
    caption: str
    headings: tuple[str, ...]
    """Empty for a list, or for a list of names and values."""
    rows: tuple[tuple[str, ...], ...]
    essential: bool = False
    """Shown at once. The others are for whoever looks."""
    prose: bool = False
    """Backticks in it mark names. Elsewhere they are the target's own."""


@dataclass(frozen=True)
class Listing:
    caption: str
    text: str
    essential: bool = False


Block = Table | Listing


def table(
    caption: str,
    headings: tuple[str, ...],
    rows: Sequence[Iterable[object]],
    *,
    essential: bool = False,
    prose: bool = False,
) -> Table:
    if len(rows) > MAX_ROWS:
        caption += f": the first {MAX_ROWS} of {len(rows):,}"
    cells = tuple(
        tuple(f"{cell:,}" if isinstance(cell, int) else one_line(str(cell), 600) for cell in row)
        for row in rows[:MAX_ROWS]
    )
    return Table(caption, headings, cells, essential, prose)


def pairs(caption: str, values: Mapping[str, object]) -> Table:
    return table(caption, (), [pair for pair in values.items() if pair[1]], essential=True)


def largest_first(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def place(location: Location) -> str:
    return f"{location.path}:{location.line}" if location.line else location.path


def functions_table(caption: str, functions: Iterable[RiskyFunction], *, essential: bool = True) -> Table:
    rows = [(it.name, f"{it.file}:{it.start_line}", it.risk_level, it.complexity, it.nloc) for it in functions]
    return table(caption, ("Function", "Where", "Risk", "Paths", "Lines"), rows, essential=essential)
