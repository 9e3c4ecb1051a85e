"""One README, and whom each part of it speaks about: this project, or the reader's."""

import posixpath
import re
from dataclasses import dataclass

from vetrepo.documents import readme
from vetrepo.documents.passages import Passage
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.records.readme import Statement, Topic, Truth
from vetrepo.records.record import Location

Ruling = tuple[Truth, str]

_INSTALLED_AS_PACKAGE = re.compile(
    r"\b(?:go (?:get|install) \w{1,30}\.|cargo (?:add|install) \w|gem install (?!bundler)|composer require "
    r"|Install-Package |dotnet add package )|<dependency>|\bimplementation[( ][\"']"
)
_ABOUT_THE_CODE = re.compile(
    r"develop(?!ers?\b)|contribut|from source|hacking|(?:run(?:ning)?|execute) (?:the |unit )?tests|^\W*tests?\W*$"
)


@dataclass(frozen=True)
class Readme(readme.Readme):
    folder: str  # that its relative paths start from; empty for the target's root
    of_library: bool

    def says(self, passage: Passage, topic: Topic, text: str, ruling: Ruling) -> Statement:
        place = Location(path=self.path, line=passage.line)
        return Statement(topic=topic, text=text, truth=ruling[0], why=ruling[1], location=place)

    def is_about_this_code(self, passage: Passage) -> bool:
        """A library's README mostly tells readers what to write and run in their own projects."""
        return not self.of_library or any(_ABOUT_THE_CODE.search(heading) for heading in passage.headings[-2:])


def find_readme(contents: Contents, folder: str) -> Readme | None:
    places = (folder, ".github", "docs") if not folder else (folder,)
    candidates = (contents.spelled(posixpath.join(place, name)) for place in places for name in readme.NAMES)
    path = next(filter(None, candidates), None)
    if not path or not (found := readme.read_readme(path, text := contents.snapshot.read_text(path))):
        return None
    of_library = contents.is_library(folder) or bool(_INSTALLED_AS_PACKAGE.search(text))
    return Readme(path, found.passages, folder, of_library)
