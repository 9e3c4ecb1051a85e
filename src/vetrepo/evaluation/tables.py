"""Rows of text as columns for a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len

from vetrepo.text import one_line


def columns(rows: Sequence[Sequence[str]], *, words: int = 1) -> str:
    """The first `words` columns are set to the left, and the rest, which hold figures, to the right."""
    cells = [[one_line(cell, 60) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(at: int, cell: str) -> str:
        space = " " * (widths[at] - cell_len(cell))
        return cell + space if at < words else space + cell

    return "\n".join("  ".join(padded(at, cell) for at, cell in enumerate(row)).rstrip() for row in cells)
