"""One README, and whom each part of it speaks about: this project as it is, its future, or the reader's project."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.passages import Passage, passages_of
from vetrepo.records.readme import Statement, Topic, Truth
from vetrepo.records.record import Location

Ruling = tuple[Truth, str]

_NAMES = ("readme.md", "readme.markdown", "readme.rst", "readme.txt", "readme")
_LONGEST = 100_000
_MOST_PASSAGES = 3000
_GENERATOR = re.compile(
    r"bootstrapped with \[(?:Create React App|`create-next-app`)|generated (?:with|using) \[Angular CLI"
    r"|This template provides a minimal setup to get|framework TypeScript starter repository"
)
_INSTALLED_AS_PACKAGE = re.compile(
    r"\b(?:go (?:get|install) \w{1,30}\.|cargo (?:add|install) \w|gem install (?!bundler)|composer require "
    r"|Install-Package |dotnet add package )|<dependency>|\bimplementation[( ][\"']"
)
_NOT_THE_PRESENT = re.compile(
    r"road ?map|to-? ?dos?\W*$|future|planned|upcoming|coming|next steps|improve|enhancement|wish|ideas"
    r"|backlog|propos|limitation|known issues"
    r"|compar|\bvs\b|alternative|related|similar|see also|prior art|change ?log|history|release notes|news"
    r"|credit|acknowledg|thanks|sponsor|inspir|migrat|upgrad|non-goals|faq|bonus|nice to have|out of scope|criteria"
    r"|challenge|the task|assignment|desafio|melhorias|pr[oó]ximos|resources|references|learn more"
)
_HEDGE = re.compile(
    r"\b(?:not?|never|without|instead|unlike|planned|plans?|will|would|could|should|may|might|soon|todo|wip|future|later"
    r"|if|optional(?:ly)?|consider|recommended|formerly|previously|once|used to|aims?|goal|target|must|e\.g|such as"
    r"|for example|in progress|removed|deprecated|inspired|similar|like|than|n[aã]o)\b|n[’']t\b|\[ \]|🚧|❌|⬜",
    re.IGNORECASE,
)
_ABOUT_THE_CODE = re.compile(
    r"develop(?!ers?\b)|contribut|from source|hacking|(?:run(?:ning)?|execute) (?:the |unit )?tests|^\W*tests?\W*$"
)
_SENTENCE_END = re.compile(r"(?<=[a-z)][.!?])\s(?=[A-Z])")


@dataclass(frozen=True)
class Readme:
    path: str
    folder: str  # that its relative paths start from; empty for the target's root
    passages: list[Passage]  # without plans, comparisons and credits
    of_library: bool

    def says(self, passage: Passage, topic: Topic, text: str, ruling: Ruling) -> Statement:
        place = Location(path=self.path, line=passage.line)
        return Statement(topic=topic, text=text, truth=ruling[0], why=ruling[1], location=place)

    def is_about_this_code(self, passage: Passage) -> bool:
        """A library's README mostly tells readers what to write and run in their own projects."""
        return not self.of_library or any(_ABOUT_THE_CODE.search(heading) for heading in passage.headings[-2:])

    def assertions(self) -> Iterator[tuple[Passage, str]]:
        """Each sentence, or line of one, that is neither a plan, a denial, a condition nor a comparison."""
        for passage in self.passages:
            if passage.language is not None or (passage.listed and _is_hedged_lead(passage.lead)):
                continue
            whole = _SENTENCE_END.split(passage.paragraph)
            for part in filter(str.strip, _SENTENCE_END.split(passage.text)):
                if not is_hedged(next((sentence for sentence in whole if part in sentence), part)):
                    yield passage, part


@lru_cache(maxsize=16)  # each line of a sentence asks about all of it
def is_hedged(text: str) -> bool:
    return bool(_HEDGE.search(text))


def find_readme(contents: Contents, folder: str) -> Readme | None:
    """None too if a project generator wrote it: that is no claim of the author's."""
    places = (folder, ".github", "docs") if not folder else (folder,)
    candidates = (contents.spelled(posixpath.join(place, name)) for place in places for name in _NAMES)
    path = next(filter(None, candidates), None)
    text = contents.snapshot.read_text(path)[:_LONGEST] if path else ""
    if not path or not text.strip() or _GENERATOR.search(text[:400]):
        return None
    passages = passages_of(path, text)[:_MOST_PASSAGES]
    present = [each for each in passages if not any(map(_NOT_THE_PRESENT.search, each.headings))]
    of_library = contents.is_library(folder) or bool(_INSTALLED_AS_PACKAGE.search(text))
    return Readme(path, folder, present, of_library)


def _is_hedged_lead(lead: str) -> bool:
    introduces = lead.rstrip().endswith(":") or len(lead) < 40
    return introduces and len(lead) > 4 and bool(is_hedged(lead[-120:]) or _NOT_THE_PRESENT.search(lead[-120:].lower()))
