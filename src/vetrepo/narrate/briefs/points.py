"""A point is one line of a brief, with what it cites."""

import re
from collections.abc import Iterable

from vetrepo.masking import MASK
from vetrepo.records.brief import Point, Reference
from vetrepo.records.record import Location
from vetrepo.text import one_line

_MOST_CITED = 5
_LONGEST = 1200
_KINDS = (
    ("doc", re.compile(r"(?i)\.(?:md|rst)$|(?:^|/)(?:readme|changelog|todo)(?:\.txt)?$")),
    ("test", re.compile(r"(?:^|/)(?:tests?|__tests__|spec)/|(?:^|/)test_|[._](?:test|spec)\.")),
    ("config", re.compile(r"(?i)\.(?:json|toml|ya?ml|ini|cfg|txt|lock)$|(?:^|/)(?:\.env|dockerfile|makefile)")),
)


def point(text: str, references: Iterable[Reference], label: str | None = None, rule: str | None = None) -> Point:
    shown = tuple({each.ref: each for each in references}.values())[:_MOST_CITED]
    return Point(text=one_line(text, _LONGEST), references=shown, label=label, rule=rule)


def followed_by(first: Point, sentence: str) -> Point:
    return point(f"{first.text} {sentence}", first.references)


def cite_place(place: Location, quote: str | None = None) -> Reference:
    kind = next((kind for kind, pattern in _KINDS if pattern.search(place.path)), "file")
    ref = f"{place.path}:{place.line}" if place.line else place.path
    return Reference.model_validate({"type": kind, "ref": ref, "quote": _if_whole(quote)})


def cite_commit(commit: str, quote: str | None = None) -> Reference:
    return Reference(type="commit", ref=commit[:12], quote=_if_whole(quote))


def cite_run(evidence: str) -> Reference:
    return Reference(type="other", ref=evidence)


def cite(place: Location | None, commit: str | None, quote: str | None) -> tuple[Reference, ...]:
    places = [cite_place(place, quote)] if place else []
    return (*places, *([cite_commit(commit, None if place else quote)] if commit else []))


def _if_whole(quote: str | None) -> str | None:
    """With a secret masked, the words no longer stand in the file."""
    return None if quote and MASK in quote else quote
