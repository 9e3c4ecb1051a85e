"""Just enough reading of source text to tell comments from code, and to split a call into its arguments.

Every closing mark in these patterns is optional, so that an unclosed string is read once and not once per quote.
"""

import re
from collections.abc import Iterator

_QUOTED = r"""\"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_TEMPLATE = r"`(?:[^`\\]|\\.)*+`?"
_LONG_STRING = r"""\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)"""
_SLASH_SYNTAX = re.compile(rf"\\.|{_QUOTED}|{_TEMPLATE}|(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_HASH_SYNTAX = re.compile(rf"{_LONG_STRING}|{_QUOTED}|(?P<comment>(?<!\S)#[^\n]*)", re.DOTALL)
_PUNCTUATION = re.compile(rf"\\.|{_QUOTED}|{_TEMPLATE}|[()\[\]{{}},]", re.DOTALL)
_HASH_SUFFIXES = frozenset("py pyi pth rb sh bash zsh pl r yml yaml toml cfg ini conf env properties tf ps1".split())
_LONGEST_CALL = 20_000


def suffix_of(path: str) -> str:
    name = path.rpartition("/")[2]
    return name.rpartition(".")[2].lower() if "." in name else ""


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def positions_of(word: str, text: str) -> Iterator[int]:
    position = text.find(word)
    while position >= 0:
        yield position
        position = text.find(word, position + len(word))


def comment_spans(path: str, text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _syntax(path).finditer(text) if match["comment"]]


def without_comments(path: str, text: str) -> str:
    """The text with its lines where they were."""
    return _syntax(path).sub(lambda match: "\n" * match[0].count("\n") if match["comment"] else match[0], text)


def arguments_at(code: str, opening: int) -> tuple[list[str], int]:
    """What lies between the commas within the bracket at `opening`, and the position after its partner."""
    parts, depth, start = [], 0, opening + 1
    limit = min(len(code), opening + _LONGEST_CALL)
    for match in _PUNCTUATION.finditer(code, opening, limit):
        depth += (match[0] in ("(", "[", "{")) - (match[0] in (")", "]", "}"))
        if depth == 0 or (depth == 1 and match[0] == ","):
            parts.append(code[start : match.start()].strip())
            start = match.end()
        if depth == 0:
            return [part for part in parts if part], start
    return [*parts, code[start:limit].strip()], limit


def _syntax(path: str) -> re.Pattern[str]:
    suffix = suffix_of(path)
    return _HASH_SYNTAX if suffix in _HASH_SUFFIXES or not suffix else _SLASH_SYNTAX
