"""Cut Markdown, reStructuredText or plain text into passages: a sentence's line, or a line of a code block."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

_LONGEST_LINE = 2000
_HTML_TARGET = re.compile(r"""\b(?:src|href)=["']([^"'\n]{1,500})["']""")
_HTML_TAG = re.compile(r"<[^<>]{1,1000}>")
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HTML_HEADING = re.compile(r"<h([1-6])\b")
_UNDERLINE = re.compile(r"([=~^*#+\"'`-])\1{2,}")
_DIRECTIVE = re.compile(r"\.\. (?:\|[^|]{1,60}\| )?([\w-]{1,30}):: ?(.*)")
_LITERAL = re.compile(r"`{1,2}([^`<]{1,200})`{1,2}(?![_`])")
_REST_LINK = re.compile(r"<([^<>\s]{1,500})>`_")

MarkdownIt().parse("<http://a>")  # mdurl fills its tables at first use, and a second thread would see them half full


@dataclass
class Passage:
    line: int
    text: str
    headings: tuple[str, ...]  # from the outermost, in lower case
    paragraph: str = ""  # all of the prose that it is a line of; for code, the prose that leads up to it
    lead: str = ""  # the paragraph that introduces the list or the table that it is in
    listed: bool = False
    language: str | None = None  # None for prose, and empty for a code block that names none
    spans: list[str] = field(default_factory=list)  # inline code
    links: list[str] = field(default_factory=list)  # and images


class _Outline:
    def __init__(self) -> None:
        self._titles: dict[int, str] = {}

    def enter(self, level: int, title: str) -> None:
        """The first heading is the project's name, which may well be "Todo", and no section's."""
        title = title if self._titles else ""
        self._titles = {above: text for above, text in self._titles.items() if above < level} | {level: title.lower()}

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(self._titles.values())


def passages_of(path: str, text: str) -> list[Passage]:
    text = "\n".join(line[:_LONGEST_LINE] for line in text.split("\n"))
    is_markdown = path.lower().endswith((".md", ".markdown", ".mdx")) or "\n```" in text
    return list(_markdown(text) if is_markdown else _rest_or_plain(text))


def _markdown(text: str) -> Iterator[Passage]:
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    outline, paragraph, lead, depth, line = _Outline(), "", "", 0, 1
    for before, token in zip([None, *tokens], tokens, strict=False):
        line = token.map[0] + 1 if token.map else line
        depth += token.nesting * token.type.startswith(("list_item", "table_"))
        if token.type == "inline":
            lines = _inline(token.children or (), line)
            paragraph = " ".join(each.text for each in lines)[:_LONGEST_LINE]
            if before and before.type == "heading_open":
                outline.enter(int(before.tag[1]), paragraph)
            lead = lead if depth else paragraph
            for each in lines:
                each.headings, each.paragraph, each.lead, each.listed = outline.headings, paragraph, lead, depth > 0
            yield from lines
        elif token.type in ("fence", "code_block"):
            language = "".join(token.info.lower().split()[:1])
            for number, code in enumerate(token.content.split("\n"), line + (token.type == "fence")):
                yield Passage(number, code, outline.headings, paragraph, lead, language=language)
        elif token.type == "html_block":
            yield from _html(token.content, line, outline)


def _inline(children: Sequence[Token], line: int) -> list[Passage]:
    lines, struck = [Passage(line, "", ())], 0
    for child in children:
        current = lines[-1]
        struck += child.nesting * (child.tag == "s")
        if child.type in ("softbreak", "hardbreak"):
            lines.append(Passage(current.line + 1, "", ()))
        elif struck:
            continue
        elif child.type in ("link_open", "image"):
            current.links.append(str(child.attrs.get("href") or child.attrs.get("src") or ""))
        elif child.type == "html_inline":
            current.links += [] if child.content.startswith("<!--") else _HTML_TARGET.findall(child.content)
        else:
            current.text += child.content
            current.spans += [child.content] * (child.type == "code_inline")
    return lines


def _html(block: str, first: int, outline: _Outline) -> Iterator[Passage]:
    shown = _HTML_COMMENT.sub(lambda match: "\n" * match[0].count("\n"), block)
    for number, line in enumerate(shown.split("\n"), first):
        words = _HTML_TAG.sub(" ", line).strip()
        if heading := _HTML_HEADING.search(line):
            outline.enter(int(heading[1]), words)
        yield Passage(number, words, outline.headings, words, listed="<li" in line, links=_HTML_TARGET.findall(line))


def _rest_or_plain(text: str) -> Iterator[Passage]:
    lines, outline, styles = text.split("\n"), _Outline(), list[str]()
    paragraph = lead = language = ""
    for number, (before, line, after) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False), 1):
        words = line.strip()
        if not words or _UNDERLINE.fullmatch(words) or words.startswith((":target:", ":alt:")):
            continue
        if directive := _DIRECTIVE.fullmatch(words):
            language = directive[2].lower() if "code" in directive[1] else "prose"
            yield Passage(number, "", outline.headings, links=[directive[2]] * (directive[1] in ("image", "figure")))
        elif words.startswith("$ ") or (line.startswith(("  ", "\t")) and language != "prose"):
            yield Passage(number, words, outline.headings, paragraph, lead, language=language.replace("prose", ""))
        else:
            if _UNDERLINE.fullmatch(after.strip()):
                styles += [] if after[0] in styles else [after[0]]
                outline.enter(styles.index(after[0]), words)
            listed = words.startswith(("- ", "* ", "+ "))
            paragraph = (f"{paragraph} {words}" if before.strip() and not listed else words)[-_LONGEST_LINE:]
            lead = lead if listed or line[0].isspace() else paragraph
            language = "" if words.endswith(":") or not (listed or line[0].isspace()) else "prose"
            spans, links = _LITERAL.findall(words), _REST_LINK.findall(words)
            yield Passage(number, words.replace("`", ""), outline.headings, paragraph, lead, listed, None, spans, links)
