from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.facades._screens import Screens, words_on
from vetrepo.code.facts import (
    Array,
    Binding,
    Call,
    Catch,
    Element,
    File,
    If,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    constant,
    entries,
    string,
)
from vetrepo.records.assessment import Severity

_MANY = 4  # screens


def find(code: Codebase) -> Iterator[Seen]:
    screens = code.view(Screens)
    loading = {it.node.file for it in code.app.requests} | {it.node.file for it in code.app.queries}
    found = [(file, *made_up) for file in screens.files if (made_up := next(_made_up(file, file in loading), None))]
    for file, use, what in sorted(
        found, key=lambda it: (not has_word(it[0].path, names_of(__name__)["dashboards"]), not screens.page_of(it[0]))
    ):
        severity = Severity.HIGH if len(found) >= _MANY else None
        yield screens.seen(use.origin, what, severity, on=file)


def _made_up(file: File, loads_data: bool) -> Iterator[tuple[Node, str]]:
    names = names_of(__name__)
    if has_word(file.path, names["illustrations"]):
        return
    is_headed_so = any(
        words_on(it) == "Dashboard" for it in file.all(Element) if it.tag and it.tag.text in ("h1", "h2")
    )
    is_a_dashboard = is_headed_so or has_word(file.path, names["dashboards"])
    for use in (it for it in (*file.all(Name), *file.all(Array)) if it.function and not _is_a_fallback(it)):
        if not isinstance(made := use.origin, Array | Object) or (made is use and not isinstance(use.parent, Call)):
            continue
        name = getattr(use, "name", "")
        rows = [entries(it) for it in made.items] if isinstance(made, Array) else [entries(made)]
        given_to = getattr(use.parent, "name", "")
        is_unseen = given_to == "stringify" or (loads_data and given_to == "useState")  # it is stored, or soon replaced
        if not rows or is_unseen or not all(len(row) > 1 for row in rows) or has_word(name, names["content"]):
            continue
        label = f"the `{name}`" if name else "the records"
        has_a_key = any(has_word(it, ("id", *names["record_fields"])) for it in rows[0])
        if (has_a_key and has_word(name, names["admitted"])) or (len(rows) > 1 and all(map(_is_a_record, rows))):
            yield use, label
        elif len(rows) > 2 and _is_charted(use) and all(constant(it) for row in rows for it in row.values()):
            yield use, "the figures of a chart"
        elif is_a_dashboard and sum(map(_is_a_fixed_figure, rows)) > 1:
            yield use, "the figures"
    cards = [it for it in file.all(Element) if is_a_dashboard and _shows_a_fixed_figure(it)]
    yield from [(cards[0], "the figures")] if len(cards) > 1 else []
    yield from _drawn_at_random(file, is_a_dashboard)


def _drawn_at_random(file: File, is_a_dashboard: bool) -> Iterator[tuple[Node, str]]:
    names = names_of(__name__)
    for variable in (it for it in file.all(Binding) if has_word(it.name, names["series"])):
        is_a_series = isinstance(series := variable.origin, Call) and series.callee.matches("Array.from")
        if is_a_series and any(it.callee.matches("Math.random") for it in series.find(Call)):
            yield variable, f"the random `{variable.name}`"
    for made in file.all(Object) if is_a_dashboard else ():
        for key, value in entries(made).items():
            if has_word(key, names["figures"]) and any(
                it.callee.matches("Math.random") for it in value.origin.find(Call)
            ):
                yield made, f"the random `{key}` figures"


def _is_charted(use: Node) -> bool:
    chart = use.parent
    if not (isinstance(chart, Element) and chart.tag and chart.tag.matches("recharts.*")):
        return False
    return chart.attributes.get("data") is use


def _is_a_record(row: dict[str, Node]) -> bool:
    fixed = [key for key, value in row.items() if constant(value)]
    return sum(has_word(it, names_of(__name__)["record_fields"]) for it in fixed) > 1 and len(fixed) > 3


def _is_a_fixed_figure(row: dict[str, Node]) -> bool:
    label = string(row.get("title") or row.get("label") or row.get("name")) or ""
    is_a_number = any(it in "123456789" for it in str(constant(row.get("value")) or ""))
    return is_a_number and has_word(label, names_of(__name__)["figures"])


def _shows_a_fixed_figure(card: Element) -> bool:
    """A label, and beside it nothing but a number, as its attributes or as its content."""
    if _is_a_fixed_figure(card.attributes):
        return not _is_a_fallback(card)
    pieces = [it for it in card.content if isinstance(it, Element)]
    if len(pieces) not in (2, 3) or _is_a_fallback(card) or _holes(card):
        return False
    texts = [words_on(it) for it in pieces]
    is_a_figure = any(it.strip("$€£₹%+kKM ").replace(",", "").replace(".", "").isdecimal() for it in texts)
    return is_a_figure and any(has_word(it, names_of(__name__)["figures"]) for it in texts)


def _holes(element: Element) -> list[Node]:
    inner = (each for it in element.content for each in (_holes(it) if isinstance(it, Element) else [it]))
    return [it for it in inner if not isinstance(it, Literal)]


def _is_a_fallback(use: Node) -> bool:
    parent = use.parent
    is_a_choice = isinstance(parent, If) or (isinstance(parent, Operation) and parent.operator == "or")
    return is_a_choice or bool(use.around(Catch))
