"""What can be counted from a file's text once its comments are gone."""

from collections.abc import Iterable
from math import log2

_WORD = bytes(byte for byte in range(256) if chr(byte).isalnum() or byte == ord("_") or byte > 127)
_ONLY_WORDS = bytes(byte if byte in _WORD else 32 for byte in range(256))
_NOT_SIGNS = _WORD + b" \t\n\r\f\v)]}"  # a pair of brackets is one operator
_BLANK = bytes(10 if byte == 10 else 32 for byte in range(256))


def blanked(source: bytes, ranges: Iterable[tuple[int, int]]) -> bytes:
    """The source with spaces in these ranges. Every offset and line number stays as it was."""
    result = bytearray(source)
    for start, end in ranges:
        result[start:end] = source[start:end].translate(_BLANK)
    return bytes(result)


def halstead_volume(code: bytes) -> float:
    """Length × log₂ vocabulary, where a token is a word or a sign."""
    words = code.translate(_ONLY_WORDS).split()
    signs = code.translate(None, _NOT_SIGNS)
    return (len(words) + len(signs)) * log2(len({*words, *signs}) or 1)
