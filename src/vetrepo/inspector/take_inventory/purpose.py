"""What a project says that it is for, in words that its author wrote."""

import json
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser

from vetrepo.application.names import is_among
from vetrepo.checks import Codebase
from vetrepo.checks.drift._documents import manifests_of
from vetrepo.checks.run import is_planted
from vetrepo.code.facts import string
from vetrepo.documents.passages import Passage
from vetrepo.documents.readme import NAMES, read_readme
from vetrepo.knowledge.inventory import known
from vetrepo.markup import dig
from vetrepo.records.record import Location
from vetrepo.text import one_line

_FEWEST_WORDS, _LONGEST = 3, 260  # characters
_MOST_PASSAGES, _FIRST_SECTIONS = 100, 3
_BRIEFS_FOR_AGENTS = ("replit.md", "claude.md", "agents.md")
_CODE = ("{", "=>", '";', ");")
_Said = Iterator[tuple[str, Location]]


def stated_purpose(code: Codebase) -> tuple[str, Location] | None:
    at_the_top = [it for it in code.documents if it.lower() in NAMES]
    below = [it for it in code.documents if it.count("/") == 1 and it.lower().partition("/")[2] in NAMES]
    for_agents = [it for it in code.documents if it.lower() in _BRIEFS_FOR_AGENTS]
    sources = (_prose(code, at_the_top), _on_its_pages(code), _in_manifests(code), _prose(code, for_agents + below[:3]))
    for text, place in (it for source in sources for it in source):
        is_stock = any(words in text.lower() for words in known().stock_words)
        is_prose = len(text.split()) >= _FEWEST_WORDS and not any(it in text for it in _CODE)
        if is_prose and not is_stock and not is_planted(code, place.path, place.line):
            return _shortened(text), place
    return None


def _shortened(text: str) -> str:
    """To whole sentences, if one is short enough."""
    line = one_line(text, _LONGEST)
    return line[: line.rindex(". ") + 1] if line.endswith("…") and ". " in line[40:] else line


def _prose(code: Codebase, paths: list[str]) -> _Said:
    for path in paths:
        readme = read_readme(path, code.documents[path])
        passages = readme.passages[:_MOST_PASSAGES] if readme else []
        first = list(dict.fromkeys(it.headings for it in passages))[:_FIRST_SECTIONS]
        near = (it for it in passages if it.headings in first or is_among("".join(it.headings[-1:]), known().a_purpose))
        openings = list(filter(_is_a_description, near))
        openings = sorted(
            openings[:2], key=lambda it: not {".", "!"} & {*it.paragraph}
        )  # a sentence says more than a slogan
        yield from ((it.paragraph, Location(path=path, line=it.line)) for it in openings[:1])


def _is_a_description(passage: Passage) -> bool:
    """Not a title, a list, a row of badges, a link or an instruction."""
    is_prose = passage.language is None and not passage.listed and passage.text.lower() not in passage.headings
    is_aside = any(is_among(it, known().not_a_purpose) for it in passage.headings[1:])
    text, words = passage.paragraph.strip(), len(passage.paragraph.split())
    leads_on = text.endswith(":") and len(text) < 80
    points_away = (
        "://" in text
        or text.lower().startswith(("[!", "note:", "see "))
        or (bool(passage.links) and ": " in text and words < 15)
    )
    is_a_sentence = words > _FEWEST_WORDS + 1 or (words >= _FEWEST_WORDS and text.endswith("."))
    return is_prose and is_a_sentence and not (is_aside or leads_on or points_away or len(passage.links) > 3)


def _in_manifests(code: Codebase) -> _Said:
    for path, table in code.view(manifests_of).items():
        yield dig(table, "description", expect=str), Location(path=path)
    for path in ("composer.json", "metadata.json"):
        with suppress(ValueError, RecursionError):
            yield dig(json.loads(code.text(path)), "description", expect=str), Location(path=path)


def _on_its_pages(code: Codebase) -> _Said:
    """What it tells search engines."""
    for path in sorted(code.paths("index.html"), key=lambda it: it.count("/"))[:2]:
        head = _Head()
        head.feed(code.text(path)[:20_000])
        yield from ((it, Location(path=path)) for it in (head.description, head.title))
    for path in sorted(code.paths("*app/layout.[jt]s*"), key=len)[:1]:
        metadata = file.member("metadata") if (file := code.facts.files.get(path)) else None
        yield (metadata and string(metadata.member("description"))) or "", Location(path=path)


class _Head(HTMLParser):
    title = description = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "meta" and dict(attrs).get("name") == "description":
            self.description = dict(attrs).get("content") or ""

    def handle_data(self, data: str) -> None:
        if self.lasttag == "title" and not self.title:
            self.title = data
