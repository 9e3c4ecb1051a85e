"""Credentials that show their issuer by their shape.

Only the patterns of detect-secrets' plug-ins are borrowed. Its scanner, which would send what it finds to the issuer
and obey the target's pragmas and baselines, never runs.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from vetrepo.knowledge import Schema, load_all
from vetrepo.text import holds_any, positions_of

_REACH = 260  # characters around a mark; the patterns see no more than this


class Shape(Schema):
    """An entry of `knowledge/tokens.yaml`."""

    kind: str
    mark: str  # every such token holds it, so a plain search finds the few places that are worth a pattern
    pattern: str = ""
    plugin: str = ""  # of detect-secrets, where it has the pattern
    doubt: str | None = None


_TOKEN = re.compile(r"[\w-]{20}|\w{16}")
_REST = re.compile(r"[\w-]*")
_PRIVATE_KEY = re.compile(r"""PRIVATE KEY(?: BLOCK)?-----((?:[\sA-Za-z0-9+/="',]|\\[rn]){100,8000})-----END""")
_KEY_LINE = re.compile(r"(?<!\\)[A-Za-z0-9+/=]{40,}")


def find_tokens(text: str) -> Iterator[tuple[Shape, int, str]]:
    """Each with its position and its value."""
    shapes = load_all(Shape, "tokens.yaml")
    for shape in shapes if holds_any(tuple(it.mark for it in shapes), text) else ():
        for position in positions_of(shape.mark, text):
            # Most marks are parts of ordinary words, and should not cost the import of detect-secrets.
            if _TOKEN.search(text, position, position + 80) and (match := _match_at(shape, text, position)):
                rest = _REST.match(text, match.end(), match.end() + _REACH)  # issuers have lengthened their tokens
                yield shape, match.start(), match[0] + (rest[0] if rest else "")


def find_private_keys(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each with its position and the lines of its body. A heading with no body is only talk of a key."""
    for position in positions_of("PRIVATE KEY", text):
        if (match := _PRIVATE_KEY.match(text, position)) and (lines := _KEY_LINE.findall(match[1])):
            yield position, lines


def _match_at(shape: Shape, text: str, position: int) -> re.Match[str] | None:
    for pattern in _patterns(shape):
        for match in pattern.finditer(text, max(0, position - 12), position + _REACH):
            inside_a_blob = match.start() > 0 and text[match.start() - 1].isalnum() and shape.mark != ":AA"
            if match.start() <= position < match.end() and not inside_a_blob:
                return match
    return None


@cache
def _patterns(shape: Shape) -> tuple[re.Pattern[str], ...]:
    if not shape.plugin:
        return (re.compile(shape.pattern),)
    module, name = shape.plugin.split(".")
    return tuple(getattr(import_module(f"detect_secrets.plugins.{module}"), name).denylist)
