"""Text that comes from a target: read it as its author saved it, and show it without letting it act."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic_core import SchemaValidator

# Left a free choice, the library takes a short Western file for Arabic or Baltic, or for UTF-16 without a mark.
_ENCODINGS = ["cp1252", "latin_1", "utf_16", "utf_32"]
_UNMARKED = ["utf_16_le", "utf_16_be"]
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
# Control characters, the marks that reorder text, and the lone surrogates that stand for a file name's raw bytes.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Latin-1, with or without a mark, as text whose lines end in a line feed."""
    text = raw.decode("utf-8-sig", "replace")
    is_wide = 3 * raw.count(0, 0, 300) > len(raw[:300])
    if is_wide or ("\ufffd" in text and b"\xef\xbf\xbd" not in raw):
        from charset_normalizer import from_bytes

        text = str(from_bytes(raw, cp_isolation=_ENCODINGS + _UNMARKED * is_wide, threshold=10).best() or text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def positions_of(word: str, text: str) -> Iterator[int]:
    position = text.find(word)
    while position >= 0:
        yield position
        position = text.find(word, position + len(word))


def holds_any(words: tuple[str, ...], text: str) -> bool:
    """In one pass, by the Rust engine in pydantic, which is ten times as quick as a search for each."""
    return _search(words).isinstance_python(text if text.isascii() else text.encode(errors="replace"))


@cache
def _search(words: tuple[str, ...]) -> "SchemaValidator":
    from pydantic_core import SchemaValidator, core_schema

    return SchemaValidator(core_schema.str_schema(pattern="|".join(map(re.escape, words))))


def printable(text: str) -> str:
    """The text without anything that a terminal would obey. Line feeds and tabs stay."""
    return _UNPRINTABLE.sub("\ufffd", _ESCAPE_SEQUENCE.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))


def one_line(text: str, limit: int = 200) -> str:
    """Printable text on one line of at most `limit` characters."""
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def in_units(size: float) -> str:
    """`12 MiB`, `1.5 GiB`."""
    return f"{size / (1 << 30):,.1f} GiB" if size >= 1 << 30 else f"{size / (1 << 20):.0f} MiB"


def counted(number: int, singular: str, plural: str = "") -> str:
    """`1 test`, `1,200 tests`."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
