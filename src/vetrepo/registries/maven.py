"""The POMs of released packages, from the user's Maven repository."""

import re
from math import inf
from pathlib import Path
from xml.etree.ElementTree import Element

from vetrepo.errors import UnavailableError
from vetrepo.markup import parse_xml
from vetrepo.records.record import Record
from vetrepo.registries.index import Index
from vetrepo.registries.memo import kept
from vetrepo.registries.web import Web
from vetrepo.text import decode

_COORDINATES = re.compile(r"(?:[\w-]+\.)*[\w-]+:\w[\w.-]*:\w[\w.+-]*", re.ASCII)
_HTML_ENTITY = re.compile(r"&(?!amp;|lt;|gt;)\w+;")  # Maven reads `&oslash;` in an author's name, though XML does not


class _Pom(Record):
    text: str


def address_of(name: str, index: Index) -> str:
    group, _, artifact = name.partition(":")
    return f"{index.url}{group.replace('.', '/')}/{artifact}/"


def pom_of(name: str, version: str, index: Index, web: Web, cache_dir: Path) -> Element:
    """A release never changes, so it is kept for good. Raises `UnavailableError`."""
    url = f"{address_of(name, index)}{version}/{name.partition(':')[2]}-{version}.pom"

    def ask() -> _Pom:
        page = web.read(index, url) if _COORDINATES.fullmatch(f"{name}:{version}") else None
        text = _HTML_ENTITY.sub("", decode(page or b""))
        _parsed(text)
        return _Pom(text=text)

    return _parsed(kept(cache_dir / "poms", url, _Pom, ask, seconds=inf).text)


def _parsed(text: str) -> Element:
    if (pom := parse_xml(text)) is None or pom.tag != "project":
        raise UnavailableError("it has no such POM")
    return pom
