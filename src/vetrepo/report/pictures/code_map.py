"""A map of the code: a box for each file, as large as the file, and filled as far as its lines are risky.

To colour a whole file by its worst function would make every large project look ruined.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vetrepo.records.atlas import MappedFile
from vetrepo.report.exhibits.blocks import Table, table
from vetrepo.report.pictures.modules import Module, fitted, modules
from vetrepo.rules.phrases import listed
from vetrepo.text import counted

SIZES = {"wide": (1080, 400), "narrow": (330, 440)}
_MOST_MODULES, _MOST_ROWS = 18, 25
_SMALLEST_BOX = 200  # square pixels; smaller files share one
_HEADING, _GAP, _LETTER = 18, 3, 6.6  # pixels


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Tile:
    box: Box
    label: str
    """Empty if there is no room."""
    title: str
    critical: float
    high: float
    """The heights of the two fills, from the bottom."""


@dataclass(frozen=True)
class District:
    box: Box
    label: str
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class CodeMap:
    caption: str
    layouts: dict[str, tuple[District, ...]]
    """By the names of `SIZES`."""
    figures: Table


def draw_map(files: Sequence[MappedFile]) -> CodeMap:
    groups = modules(files, down_to_files=False)
    if len(groups) > _MOST_MODULES:
        others = tuple(file for group in groups[_MOST_MODULES - 1 :] for file in group.files)
        groups = sorted([*groups[: _MOST_MODULES - 1], Module("other folders", others)], key=lambda it: -it.lines)
    ranked = sorted(files, key=lambda file: (-_risky(file), -file.lines, file.path))
    rows = [(it.path, it.lines, it.critical_lines, it.high_lines) for it in ranked[:_MOST_ROWS]]
    return CodeMap(
        caption=_caption(ranked),
        layouts={name: tuple(_districts(groups, Box(0, 0, *size))) for name, size in SIZES.items()},
        figures=table("The map's riskiest and largest files", ("File", "Lines", "Critical", "High"), rows),
    )


def squarified(sizes: Sequence[float], space: Box) -> list[Box]:
    """Bruls, Huizing and van Wijk, "Squarified Treemaps", 2000. `sizes` come largest first."""
    scale = space.width * space.height / sum(sizes)
    areas, boxes = [size * scale for size in sizes], []
    x, y, width, height = space
    while areas:
        side, count = max(min(width, height), 1e-9), 1
        while count < len(areas) and _worst_ratio(areas[: count + 1], side) <= _worst_ratio(areas[:count], side):
            count += 1
        row, areas = areas[:count], areas[count:]
        depth, along, upright = sum(row) / side, 0.0, width >= height
        for area in row:
            length = area / depth
            boxes.append(Box(x, y + along, depth, length) if upright else Box(x + along, y, length, depth))
            along += length
        x, y, width, height = (
            (x + depth, y, width - depth, height) if upright else (x, y + depth, width, height - depth)
        )
    return boxes


def _worst_ratio(row: Sequence[float], side: float) -> float:
    squared_depth = (sum(row) / side) ** 2
    return max(row[0] / squared_depth, squared_depth / row[-1])


def _districts(groups: Sequence[Module], space: Box) -> Iterator[District]:
    for group, box in zip(groups, squarified([group.lines for group in groups], space), strict=True):
        headed = box.height > 2.5 * _HEADING and box.width > 7 * _LETTER
        top = _HEADING if headed else _GAP
        inner = Box(box.x + _GAP, box.y + top, box.width - 2 * _GAP, box.height - top - _GAP)
        if min(inner.width, inner.height) > 0:
            label = fitted(group.name, int(inner.width / (_LETTER + 0.5))) if headed else ""
            yield District(inner, label, tuple(_tiles(group, inner)))


def _tiles(group: Module, space: Box) -> Iterator[Tile]:
    least = _SMALLEST_BOX * group.lines / (space.width * space.height)
    bundles = [[file] for file in group.files if file.lines >= least]
    bundles += filter(None, [[file for file in group.files if file.lines < least]])
    sized = sorted(((sum(file.lines for file in files), files) for files in bundles), key=lambda pair: -pair[0])
    for (lines, files), box in zip(sized, squarified([lines for lines, _ in sized], space), strict=True):
        critical, high = sum(file.critical_lines for file in files), sum(file.high_lines for file in files)
        path = files[0].path if len(files) == 1 else f"{len(files):,} small files"
        name, room = path.rpartition("/")[2], int((box.width - 8) / _LETTER)
        label = name if len(name) <= room else name[: room - 1].rstrip(".") + "…"
        yield Tile(
            box=box,
            label=label if box.height >= _HEADING and room >= min(len(name), 8) else "",
            title=f"{path}: {counted(lines, 'line')}, {critical + high:,} in risky functions",
            critical=box.height * critical / lines,
            high=box.height * high / lines,
        )


def _risky(file: MappedFile) -> int:
    return file.critical_lines + file.high_lines


def _caption(ranked: Sequence[MappedFile]) -> str:
    lines, risky = sum(file.lines for file in ranked), sum(map(_risky, ranked))
    if not risky:
        return f"None of its {counted(lines, 'line')} lies in a function that is hard to change safely."
    worst = listed(fitted(file.path, 36) for file in ranked[:2] if _risky(file))
    share = f"{risky:,} of its {counted(lines, 'line')} ({risky / lines:.0%})"
    return f"{share} lie in functions that are hard to change safely, above all in {worst}."
