"""Values that are known to be secrets, in each form in which a program may print them."""

import html
import json
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus, unquote

from vetrepo.masking.shapes import Span, is_scrambled

SHORTEST = 6

_LONGEST = 2000
_TELLING = 12  # characters of a scrambled value, which are enough to know it by
_COULD_BE_OURS = re.compile(r"[a-z_ -]+|[A-Z][a-z]+|[A-Z_]+|[\d.:-]+|[a-z_]+:[a-z]+(?::.*)?")  # `failed`, a date, an id
_CUTS = ("...", "…")


class KnownValues:
    """A value that is a plain word, a date or a path is known only where it is given as a credential.

    Otherwise `PASSWORD=failed` would let a target blot out the evidence against it.
    """

    def __init__(self, values: Iterable[str], paths: Iterable[str]) -> None:
        self._paths = {part for path in paths for part in (path, *path.split("/"), *re.split("[/.]", path))}
        self._values: set[str] = set()
        self._forms: set[str] = set()
        self._lengths: dict[str, set[int]] = defaultdict(set)  # of the forms, by their first characters
        self._endings: set[str] = set()
        self._pieces: set[str] = set()  # every stretch of `SHORTEST` characters in a form
        self.add(values)

    def __contains__(self, value: str) -> bool:
        return value in self._values

    def add(self, values: Iterable[str]) -> None:
        for value in {value[:_LONGEST] for value in values} - self._values:
            self._values.add(value)
            for form in filter(self._is_distinctive, _forms(value) if self._is_distinctive(value) else ()):
                self._forms.add(form)
                self._lengths[form[:SHORTEST]].add(len(form))
                self._endings.add(form[-SHORTEST:])
                self._pieces.update(form[at : at + SHORTEST] for at in range(len(form) - SHORTEST + 1))

    def spans(self, text: str) -> Iterator[Span]:
        pieces, stretches = self._pieces, list[list[int]]()
        for at in [at for at in range(len(text) if pieces else 0) if text[at : at + SHORTEST] in pieces]:
            if stretches and stretches[-1][1] == at + SHORTEST - 1:
                stretches[-1][1] += 1
            else:
                stretches.append([at, at + SHORTEST])
            for length in self._lengths.get(text[at : at + SHORTEST], ()):
                if (form := text[at : at + length]) in self._forms and not _is_within_a_name(text, at, form):
                    yield at, at + len(form)
        yield from ((start, end) for start, end in stretches if self._is_a_remnant(text, start, end))

    def _is_a_remnant(self, text: str, start: int, end: int) -> bool:
        """What is left of a value that was shortened, wrapped, or shown in part."""
        piece = text[start:end]
        if piece[:SHORTEST] in self._lengths and text.startswith(_CUTS, end):
            return True
        if piece[-SHORTEST:] in self._endings and text.endswith(_CUTS, 0, start):
            return True
        at_an_edge = (start == 0 and piece[-SHORTEST:] in self._endings) or (
            end == len(text) and piece[:SHORTEST] in self._lengths
        )
        return len(piece) >= (8 if at_an_edge else _TELLING) and is_scrambled(piece) and self._is_distinctive(piece)

    def _is_distinctive(self, value: str) -> bool:
        if len(value) < SHORTEST or value in self._paths or "masked" in value:
            return False
        is_a_phrase = len(value) >= 16 and "_" not in value and not re.search(r"\d", value) and ":" not in value
        return is_a_phrase or not _COULD_BE_OURS.fullmatch(value)


def _forms(value: str) -> set[str]:
    raw = value.encode(errors="replace")
    escaped = {repr(value)[1:-1], repr(f'"{value}')[2:-1], repr(raw)[2:-1], json.dumps(value)[1:-1]}
    escaped |= {json.dumps(value, ensure_ascii=False)[1:-1], value.encode("unicode_escape").decode()}
    encoded = {quote(raw), quote(raw, safe=""), quote(raw, safe="!'()*"), quote_plus(raw), unquote(value)}
    encoded |= {html.escape(value), html.escape(value, quote=False), b64encode(raw).decode().rstrip("=")}
    twice = {again[1:-1] for form in escaped for again in (repr(form), json.dumps(form))}
    return {value, " ".join(value.split()), value.replace("'", "'\"'\"'"), *escaped, *twice, *encoded}


def _is_within_a_name(text: str, start: int, form: str) -> bool:
    """`testpass1` in `test_testpass1_expires`."""
    end = start + len(form)
    joined = "_" in (text[start - 1 : start], text[end : end + 1]) or text[end : end + 1].isalpha()
    return joined and form.isidentifier() and not is_scrambled(form)
