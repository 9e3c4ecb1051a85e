"""The report as Markdown. It is made from the page, so the two cannot differ.

Left out are pictures, whatever has the class `page-only`, and each closed `<details>` that lacks the class `told`.
What is `hidden` on the page is written here, as words for what the page tells by its layout.
Whatever comes from a target is escaped or fenced, so it stays text.
"""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import groupby
from xml.etree.ElementTree import Element, TreeBuilder

from vetrepo.text import one_line

_MARKUP = re.compile(
    r"[\\`*\[\]<>|~$@]|&(?=#?\w+;)"
    r"|(?<![^\W_])_|_(?![^\W_])"  # an underscore inside a word is harmless
    r"|:(?=//)|(?<=www)\."  # bare addresses would become links
    r"|^[=#]|^[-+](?!\d)|#$"
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")
_LONGEST = 2000
_VOID = {"img", "link", "meta"}
_LEFT_OUT = {"figure", "header", "img", "link", "meta", "meter", "style", "svg"}
_INLINE = {"a", "button", "code", "del", "mark", "q", "span", "strong"}
_HEADINGS = {"title": "#", "h1": "#", "h2": "##", "h3": "###", "h4": "####"}
_AROUND = {"strong": "**{}**", "del": "~~{}~~", "q": "“{}”"}
_BADGES = {"proof", "severity", "tag"}


class _Marked(str):
    """Markdown, as against text that is yet to be escaped."""


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in _VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag: str) -> None:
        self.tree.end(tag)

    def handle_data(self, data: str) -> None:
        self.tree.data(data)


def from_page(page: str) -> str:
    parser = _Parser()
    parser.feed(page)
    return "\n\n".join(_blocks(parser.tree.close())) + "\n"


def escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text, _LONGEST)))


def _content(parent: Element) -> Iterator[Element | str]:
    yield parent.text or ""
    for child in parent:
        is_folded = child.tag == "details" and "open" not in child.attrib and "told" not in _classes(child)
        if not (child.tag in _LEFT_OUT or "page-only" in _classes(child) or is_folded):
            yield child
        yield child.tail or ""


def _blocks(parent: Element, *, in_a_list: bool = False) -> Iterator[str]:
    for is_inline, nodes in groupby(_content(parent), lambda it: isinstance(it, str) or it.tag in _INLINE):
        if is_inline:
            yield from filter(None, [_line(nodes)])
        else:
            yield from (block for it in nodes if isinstance(it, Element) for block in _block(it, in_a_list))


def _block(element: Element, in_a_list: bool) -> Iterator[str]:
    if "popover" in element.attrib:
        yield f'<a id="{element.get("id")}"></a>'
    match element.tag:
        case tag if tag in _HEADINGS:
            text = _line(_content(element))
            yield f"**{text}**" if in_a_list else f"{_HEADINGS[tag]} {text}"
        case "ul" | "ol":
            marks = ("- " if element.tag == "ul" else f"{number}. " for number in range(1, len(element) + 1))
            yield from filter(None, ["\n".join(map(_item, marks, element))])
        case "dl":
            names = (f"**{_line(_content(it))}:** " for it in element.iter("dt"))
            yield "\n".join(_item("- ", value, name) for name, value in zip(names, element.iter("dd"), strict=True))
        case "table":  # only text, since a bar within code would end its cell
            head, *rows = ([escaped("".join(cell.itertext())) for cell in row] for row in element.iter("tr"))
            yield "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
        case "pre":
            text = "".join(element.itertext()).strip("\n")
            yield f"{_fence(text, 3)}text\n{text}\n{_fence(text, 3)}"
        case _:
            yield from _blocks(element, in_a_list=in_a_list)


def _item(mark: str, element: Element, name: str = "") -> str:
    fresh_line = "\n" if name and element.find("pre") is not None else ""
    text = name + fresh_line + "\n".join(_blocks(element, in_a_list=True))
    return mark + text.replace("\n", "\n" + " " * len(mark))


def _line(nodes: Iterable[Element | str]) -> str:
    pieces = []
    for is_marked, run in groupby(_pieces(nodes), lambda it: isinstance(it, _Marked)):
        text = "".join(run)
        pieces.append(text if is_marked else " " * text[:1].isspace() + escaped(text) + " " * text[-1:].isspace())
    return " ".join("".join(pieces).split())


def _pieces(nodes: Iterable[Element | str]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            yield node
        elif node.tag == "code" or "points" in _classes(node):
            text = one_line("".join(node.itertext()), _LONGEST)
            fence, space = _fence(text, 1), " " * ("`" in text)
            yield _Marked(f"{fence}{space}{text}{space}{fence}" if text else "")
        elif node.tag == "button":
            yield _Marked(f"[{_line(_content(node))}](#{node.get('popovertarget')})")
        elif form := " · {}" if _BADGES & _classes(node) else _AROUND.get(node.tag):
            yield _Marked(form.format(_line(_content(node))))
        else:
            yield from _pieces(_content(node))


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _fence(text: str, shortest: int) -> str:
    return "`" * max(shortest, 1 + max(map(len, re.findall("`+", text)), default=0))
