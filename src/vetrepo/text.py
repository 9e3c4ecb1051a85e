"""Text that comes from a target: read it as its author saved it, and show it without letting it act."""

import codecs
import re

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
# Control characters, the marks that reorder text, and the lone surrogates that stand for a file name's raw bytes.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def wide_encoding(raw: bytes) -> str | None:
    """The encoding that a byte-order mark names, or UTF-16 where every other byte of the opening is zero."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    head = raw[:256]
    if len(head) >= 4 and b"\0" in head:
        even, odd, half = head[::2].count(0), head[1::2].count(0), len(head) // 2
        if even == 0 and odd > 0.7 * half:
            return "utf-16-le"
        if odd == 0 and even > 0.7 * half:
            return "utf-16-be"
    return None


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Latin-1, with or without a mark, as text whose lines end in a line feed."""
    if encoding := wide_encoding(raw):
        text = raw.decode(encoding, "replace")
    else:
        try:
            text = raw.decode()
        except UnicodeDecodeError:
            text = raw.decode("latin-1")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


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
