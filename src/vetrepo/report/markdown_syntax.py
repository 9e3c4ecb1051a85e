"""Markdown's forms. Whatever comes from a target is escaped or fenced, so it stays text."""

import re
from collections.abc import Iterable, Sequence

from vetrepo.report.exhibits.blocks import Block, Listing
from vetrepo.text import one_line, printable

_MARKUP = re.compile(
    r"[\\`*\[\]<>|~$@]|&(?=#?\w+;)"
    r"|(?<![^\W_])_|_(?![^\W_])"  # an underscore inside a word is harmless
    r"|:(?=//)|(?<=www)\."  # bare addresses would become links
    r"|^[-+=#]|#$"
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")
_ESCAPED_NAME = re.compile(r"\\`((?:[^\\]|\\[^`])+)\\`(?!\\`)")
_LONGEST = 2000


def escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text, _LONGEST)))


def prose(text: str) -> str:
    """A name in backticks is set as code."""
    return _ESCAPED_NAME.sub(lambda name: code(re.sub(r"\\(.)", r"\1", name[1])), escaped(text))


def code(text: str) -> str:
    line = one_line(text, _LONGEST)
    fence, space = _fence(line, 1), " " * ("`" in line)
    return f"{fence}{space}{line}{space}{fence}" if line else ""


def block(shown: Block) -> str:
    if isinstance(shown, Listing):
        text = printable(shown.text).strip("\n")
        return f"{_fence(text, 3)}text\n{text}\n{_fence(text, 3)}"
    return table(shown.headings, shown.rows) if shown.headings else bullets(escaped(": ".join(it)) for it in shown.rows)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def numbered(lines: Iterable[str]) -> str:
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *([escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _fence(text: str, shortest: int) -> str:
    return "`" * max(shortest, 1 + max(map(len, re.findall("`+", text)), default=0))
