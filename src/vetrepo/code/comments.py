"""The comments in a file of any kind, such as a shell script or YAML, told by their usual marks.

Every closing mark in these patterns is optional, so that an unclosed string is read once and not once per quote.
"""

import re

from vetrepo.code.languages import suffix_of

_QUOTED = r"""\"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_TEMPLATE = r"`(?:[^`\\]|\\.)*+`?"
_LONG_STRING = r"""\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)"""
_SLASH_SYNTAX = re.compile(rf"\\.|{_QUOTED}|{_TEMPLATE}|(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_HASH_SYNTAX = re.compile(rf"{_LONG_STRING}|{_QUOTED}|(?P<comment>(?<!\S)#[^\n]*)", re.DOTALL)
_HASH_SUFFIXES = frozenset("py pyi pth rb sh bash zsh pl r yml yaml toml cfg ini conf env properties tf ps1".split())


def comment_spans(path: str, text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _syntax(path).finditer(text) if match["comment"]]


def without_comments(path: str, text: str) -> str:
    """The text with its lines where they were."""
    return _syntax(path).sub(lambda match: "\n" * match[0].count("\n") if match["comment"] else match[0], text)


def _syntax(path: str) -> re.Pattern[str]:
    suffix = suffix_of(path)
    return _HASH_SYNTAX if suffix in _HASH_SUFFIXES or not suffix else _SLASH_SYNTAX
