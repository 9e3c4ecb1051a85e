"""A point is one line of a brief, with what it cites. A section is a numbered list of them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vetrepo.records.brief import Reference, Section
from vetrepo.records.record import Location
from vetrepo.text import one_line

_MOST_CITED = 5
_LONGEST = 1200
_KINDS = (
    ("doc", re.compile(r"(?i)\.(?:md|rst)$|(?:^|/)(?:readme|changelog|todo)(?:\.txt)?$")),
    ("test", re.compile(r"(?:^|/)(?:tests?|__tests__|spec)/|(?:^|/)test_|[._](?:test|spec)\.")),
    ("config", re.compile(r"(?i)\.(?:json|toml|ya?ml|ini|cfg|txt|lock)$|(?:^|/)(?:\.env|dockerfile|makefile)")),
)


@dataclass(frozen=True)
class Point:
    text: str
    references: tuple[Reference, ...]

    def followed_by(self, sentence: str) -> "Point":
        return Point(f"{self.text} {sentence}", self.references)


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


def section(points: Iterable[Point], otherwise: Point) -> Section:
    chosen = list(dict.fromkeys(points)) or [otherwise]
    return Section(
        content="\n".join(line(number, point) for number, point in enumerate(chosen, 1)),
        evidence=tuple(dict.fromkeys(each for point in chosen for each in _shown(point.references))),
    )


def line(number: int, point: Point) -> str:
    names = {"commit": "commit ", "other": "evidence "}
    cited = ", ".join(names.get(each.type, "") + each.ref for each in _shown(point.references))
    return f"{number}. {one_line(point.text, _LONGEST)} [{one_line(cited, _LONGEST)}]"


def _shown(references: Sequence[Reference]) -> list[Reference]:
    return list({each.ref: each for each in references}.values())[:_MOST_CITED]


def _if_whole(quote: str | None) -> str | None:
    """With a secret masked, the words no longer stand in the file."""
    return None if quote and "[masked]" in quote else quote
