"""The files that a README links to, names in a sentence, or draws in a tree."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from vetrepo.documents.passages import Passage
from vetrepo.documents.readme import is_hedged
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.readme import Readme, Ruling
from vetrepo.records.readme import Statement, Topic, Truth

_MOST_ABSENT = 100  # each may cost a search of all the code
_SUFFIX = r"\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|cpp|[ch]|sh|md|rst|ya?ml|toml|json|txt|html|css|vue|sql|ipynb)"
_PATH = re.compile(rf"(?:\./)?[\w.-]{{1,60}}(?:/[\w.-]{{1,60}}){{0,12}}{_SUFFIX}")
_RELATIVE_LINK = re.compile(r"(?!www\.|[\w.-]{1,60}\.(?:com|org|io|net|dev)\b|//|/?\.\./)[^:@<>{}$]{1,300}")
_LOOKS_LIKE_A_FILE = re.compile(r"\.\w{1,8}$|/$|^(?:\./)?[A-Z]{4,20}$")
_BRANCH = re.compile(r"[│|\s]{0,80}[├└+|`\\][─-]{1,4} ?([\w./-]{1,120})(?:\s|$)")
_LAYOUT = re.compile(r"structure|layout|architecture|organi[sz]ation|estrutura")
_MADE_BY_THE_READER = re.compile(
    r"\b(?:creat|generat|sav|writ|output|produc|download|renam|copy|add|mak|new|your|put|plac|stor|result|cri[ea])",
    re.I,
)
_STAND_IN = re.compile(r"your|\bmy[-_A-Z]|path/to|example|foo|xxx|\.\.\.|name", re.IGNORECASE)


def check_files(readme: Readme, contents: Contents) -> Iterator[Statement]:
    absent = 0
    for passage in readme.passages:
        for link in passage.links:
            path = unquote(re.split(r"[#?]", link)[0])
            if _RELATIVE_LINK.fullmatch(path) and _LOOKS_LIKE_A_FILE.search(path) and path.strip("./"):
                yield readme.says(passage, Topic.FILE, path.removeprefix("./"), _linked(path, contents))
        if readme.is_about_this_code(passage) and absent < _MOST_ABSENT:
            for path in _named_in(passage):
                if ruling := _named(path, passage, contents):
                    absent += ruling[0] is not Truth.TRUE
                    yield readme.says(passage, Topic.FILE, path.removeprefix("./"), ruling)


def look_up(path: str, contents: Contents) -> Ruling:
    """For a file that the README says is there, or that one of its commands needs."""
    if found := contents.find(path):
        return Truth.TRUE, f"{found} is there."
    if excuse := contents.excuse_for(path):
        return Truth.UNCHECKED, excuse
    name = posixpath.basename(path.rstrip("/"))
    if moved := contents.find(name):
        return Truth.UNCHECKED, f"It is not at that path, and may be {moved}."
    return Truth.FALSE, f"No file is named {name}."


def is_stand_in(path: str) -> bool:
    return bool(_STAND_IN.search(path.replace(".env.example", "").replace("examples/", "")))


def _linked(path: str, contents: Contents) -> Ruling:
    stem = posixpath.splitext(path)[0]
    renamed = contents.named(f"{posixpath.basename(stem).lower()}{suffix}" for suffix in ("", ".md", ".rst", ".txt"))
    ruling = look_up(path, contents)
    return (Truth.UNCHECKED, f"It may be {renamed[0]}.") if ruling[0] is Truth.FALSE and renamed else ruling


def _named_in(passage: Passage) -> list[str]:
    if passage.language is None:
        return [span for span in passage.spans if _PATH.fullmatch(span)]
    branch = _BRANCH.match(passage.text)
    drawn = branch and any(_LAYOUT.search(heading) for heading in passage.headings[-1:])
    return [branch[1]] if branch and drawn and _PATH.fullmatch(branch[1]) and not is_hedged(passage.text) else []


def _named(path: str, passage: Passage, contents: Contents) -> Ruling | None:
    """A name is weaker than a link: it may be an output, a library such as `chart.js`, or the reader's file."""
    ruling = look_up(path, contents)
    if ruling[0] is not Truth.FALSE:
        return ruling
    folder = posixpath.dirname(path.removeprefix("./"))
    if is_stand_in(path) or (passage.language is None and not (folder and contents.find(folder))):
        return None
    context = f"{passage.lead} {passage.paragraph}"
    if _MADE_BY_THE_READER.search(context) or is_hedged(passage.paragraph):
        return Truth.UNCHECKED, "A step or the reader may create it."
    if source := contents.trace_of([posixpath.basename(path).lower()]):
        return Truth.UNCHECKED, f"{source} names it, and may create it."
    return ruling
