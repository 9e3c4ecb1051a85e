"""A piece of an explanation that can be cut and reworded, and still point at the words that its author wrote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

Span = tuple[int, int]

_TYPOGRAPHY = str.maketrans("‘’“”‐‑−\u00a0\u202f\t\r", "''\"\"---    ")
_MARKUP = (
    (r"[\u200b-\u200f\u00ad\ufeff\ud800-\uf8ff]+", ""),
    (r"</?(?:b|i|em|strong|code|span|p|ul|ol)\b[^<>\n]{0,80}>|\]\([^()\s]*\)|\\(?=[_*])|\*+|[\[\]]", ""),
    (r"(?m)^ *(?:#+|[-+•>]|\d{1,2}[.)]) +|</?(?:br|li) ?/?>", "\n"),
    (r"(?<!\w)_(?=[^\W_][^_\n]{0,200}(?<=[^\s_])_(?!\w))|(?<=[^\s_])_(?!\w)(?<!__)(?![.(]\w)", ""),
    (r"(?<=[a-z,`]) *\n *(?=[a-z`(]|\d+ )(?![\w ]{1,24}:)", " "),  # a line that was only wrapped
    (r"  +", " "),
)
_BOLD = re.compile(r"(?<!\w)__([^\W_]+ [^_\n]{1,200})__(?!\w)")  # one word could be a name: `__init__`
_TABLE = re.compile(r"(?m)^(\|.*\|.*\|.*\|) *\n\|[ :|-]+\n(\|.*\|) *$(?!\n\|)")
_CELL_END = re.compile(r"\|")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bapprox)(?<=\S)(?:[.!?…]+[\"')]*( +))|(\n+)")


@dataclass(frozen=True)
class Passage:
    text: str
    origins: tuple[Span, ...]  # for each character, what it stands for in the explanation

    @classmethod
    def as_written(cls, text: str) -> Self:
        return cls(text, tuple((at, at + 1) for at in range(len(text))))

    @classmethod
    def of(cls, explanation: str) -> Self:
        """The explanation without its Markdown and typography. Backticks stay: they mark names."""
        passage = cls.as_written(explanation.translate(_TYPOGRAPHY))._without_tables()
        while bold := _BOLD.search(passage.text):
            passage = (
                passage.cut(0, bold.start())
                .followed_by(passage.cut(*bold.span(1)), "")
                .followed_by(passage.cut(bold.end()), "")
            )
        for pattern, replacement in _MARKUP:
            passage = passage.replace(pattern, replacement)
        return passage

    @property
    def span(self) -> Span:
        return min(start for start, _ in self.origins), max(end for _, end in self.origins)

    def cut(self, start: int, end: int | None = None) -> Self:
        return type(self)(self.text[start:end], self.origins[start:end])

    def followed_by(self, other: Self, gap: str = " ") -> Self:
        if not other.text:
            return self
        return type(self)(self.text + gap + other.text, self.origins + other.origins[:1] * len(gap) + other.origins)

    def replace(self, pattern: str | re.Pattern[str], replacement: str) -> Self:
        text, done = "", 0
        origins: list[Span] = []
        for match in re.finditer(pattern, self.text):
            text += self.text[done : match.start()] + replacement
            origins += self.origins[done : match.start()] + (self.cut(*match.span()).span,) * len(replacement)
            done = match.end()
        return type(self)(text + self.text[done:], (*origins, *self.origins[done:])) if done else self

    def split(self, boundary: re.Pattern[str]) -> Iterator[Self]:
        """The pieces that hold words. What the boundary's group matches is dropped, and the rest of it is kept."""
        start = 0
        gaps = [match.span(match.lastindex or 0) for match in boundary.finditer(self.text)]
        for end, following in (*gaps, (len(self.text), 0)):
            if words := re.search(r"[^\s,;:|—–-](?:.*[^\s,;:|—–-])?", self.text[start:end], re.DOTALL):
                yield self.cut(start + words.start(), start + words.end())
            start = following

    def _without_tables(self) -> Self:
        """A table of one row, as a line of `heading: value` for each column."""
        table = _TABLE.search(self.text)
        if not table:
            return self
        headings, values = (list(self.cut(*table.span(row)).split(_CELL_END)) for row in (1, 2))
        passage = self.cut(0, table.start())
        for heading, value in zip(headings, values, strict=False):
            passage = passage.followed_by(heading.followed_by(value, ": "), "\n")
        return passage.followed_by(self.cut(table.end()), "\n")

    def sentences(self) -> list[Self]:
        return list(self.split(_SENTENCE_END))
