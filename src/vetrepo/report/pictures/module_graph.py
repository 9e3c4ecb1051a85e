"""Which modules use which: a stack with the foundations at the bottom, and an arc for each dependency."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vetrepo.records.atlas import MappedFile
from vetrepo.report.exhibits.blocks import Table, table
from vetrepo.report.pictures.modules import Module, fitted, modules
from vetrepo.rules.phrases import agreeing, listed
from vetrepo.text import counted

WIDTH, BOX_WIDTH, BOX_HEIGHT, LEFT = 460, 220, 22, 100  # pixels
_ROW, _LETTERS = 28, 26
_MOST_MODULES, _MOST_ARCS = 11, 26

Imports = Counter[tuple[int, int]]  # from one module to another, by their places in a list


@dataclass(frozen=True)
class Node:
    y: int
    label: str
    title: str
    lines: str
    bar: float


@dataclass(frozen=True)
class Arc:
    path: str
    thickness: float
    upward: bool
    title: str


@dataclass(frozen=True)
class ModuleGraph:
    caption: str
    note: str
    height: int
    nodes: tuple[Node, ...]
    arcs: tuple[Arc, ...]
    figures: Table


def draw_modules(files: Sequence[MappedFile], graph: Mapping[str, Sequence[str]]) -> ModuleGraph | None:
    everything = modules(files, down_to_files=True)
    linked = {at for pair in _imports(everything, graph) for at in pair}
    shown = [module for at, module in enumerate(everything) if at in linked][:_MOST_MODULES]
    if not (imports := _imports(shown, graph)):
        return None
    order, names = _users_first(len(shown), imports), [module.name for module in shown]
    heaviest, drawn = max(imports.values()), imports.most_common(_MOST_ARCS)
    cuts = [
        f"{len(shown)} of {len(everything):,} modules" * (len(shown) < len(everything)),
        f"{len(drawn)} of their {len(imports)} links" * (len(drawn) < len(imports)),
    ]
    return ModuleGraph(
        caption=_caption(names, imports),
        note=f"It shows {listed(filter(None, cuts))}." if any(cuts) else "",
        height=_ROW * len(shown),
        nodes=tuple(_node(shown[at], row, shown[0].lines) for row, at in enumerate(order)),
        arcs=tuple(
            Arc(
                path=_curve(order.index(user), order.index(used), len(shown)),
                thickness=round(1 + 2.5 * (count - 1) / heaviest, 1),
                upward=order.index(used) < order.index(user),
                title=f"{names[user]} uses {names[used]}: {counted(count, 'import')}",
            )
            for (user, used), count in drawn
        ),
        figures=table(
            "The links between modules",
            ("Module", "Uses", "Imports"),
            [(names[user], names[used], count) for (user, used), count in imports.most_common()],
        ),
    )


def _imports(among: Sequence[Module], graph: Mapping[str, Sequence[str]]) -> Imports:
    home = {file.path: at for at, module in enumerate(among) for file in module.files}
    pairs = ((home[user], home[used]) for user in home for used in graph.get(user, ()) if used in home)
    return Counter(pair for pair in pairs if pair[0] != pair[1])


def _users_first(count: int, imports: Imports) -> list[int]:
    """An order in which few imports point upwards, and none if there is no circle (Eades, Lin and Smyth, 1993)."""
    left, top, bottom = list(range(count)), [], []
    while left:
        uses = {at: sum(imports[at, other] for other in left) for at in left}
        used = {at: sum(imports[other, at] for other in left) for at in left}
        if sinks := [at for at in left if not uses[at]]:
            bottom.append(chosen := max(sinks, key=used.__getitem__))
        else:
            top.append(chosen := max((not used[at], uses[at] - used[at], at) for at in left)[-1])
        left.remove(chosen)
    return [*top, *reversed(bottom)]


def _node(module: Module, row: int, largest: int) -> Node:
    title = f"{module.name}: {counted(module.lines, 'line')} in {counted(len(module.files), 'file')}"
    label = fitted(module.name, _LETTERS - len(lines := f"{module.lines:,}"))
    return Node(row * _ROW + (_ROW - BOX_HEIGHT) // 2, label, title, lines, BOX_WIDTH * module.lines / largest)


def _curve(start: int, end: int, rows: int) -> str:
    """Downward arcs swing out to the right, and upward ones to the left."""
    side, edge, room = (1, LEFT + BOX_WIDTH, WIDTH - LEFT - BOX_WIDTH) if end > start else (-1, LEFT, LEFT)
    swing = edge + side * (24 + (1.3 * room - 24) * abs(end - start) / rows)
    y1, y2 = (start + 0.5) * _ROW + 4 * side, (end + 0.5) * _ROW - 4 * side
    return f"M{edge} {y1:.0f}C{swing:.0f} {y1:.0f} {swing:.0f} {y2:.0f} {edge + 7 * side} {y2:.0f}"


def _caption(names: Sequence[str], imports: Imports) -> str:
    [(most_used, users)] = Counter(used for _, used in imports).most_common(1)
    opening = (
        f"The most used here is {fitted(names[most_used], 40)}: a change to it can reach {counted(users, 'other')}."
    )
    if mutual := sum((used, user) in imports for user, used in imports) // 2:
        return f"{opening} {counted(mutual, 'pair')} of modules {agreeing(mutual, 'use')} each other."
    return opening
