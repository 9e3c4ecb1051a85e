"""The README, the changelog and the manifests, and where the code bears out their words."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from vetrepo.checks import Codebase
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.checks.unfinished.stub import stubs
from vetrepo.code.facts import File, Node
from vetrepo.documents.passages import Passage, passages_of
from vetrepo.documents.readme import NAMES, Readme, read_readme
from vetrepo.source.manifest import parse_manifest

_SMALL_PROJECT = 3000  # lines, in which the lack of a word says that a feature is absent
_TINY_LIBRARY = 500  # lines
_LONGEST = 20_000  # characters of a changelog: its latest entries
_CHANGELOGS = ("changelog", "changes", "history", "releases")
_MANIFESTS = ("package.json", "pyproject.toml", "requirements.txt", "setup.cfg")
_FEATURE_HEADING = re.compile(r"feature|highlight|capabilit|what it does|what you get|overview|about|^$")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ings?|ies|ed|es|ly|e|s|y)$")


def readme_of(code: Codebase) -> Readme | None:
    path = next((path for path in code.documents if path.lower() in NAMES), None)
    return read_readme(path, code.documents[path]) if path else None


def changelog_of(code: Codebase) -> tuple[str, list[Passage]]:
    path = next((path for path in code.documents if path.lower().partition(".")[0] in _CHANGELOGS), "")
    return path, passages_of(path, code.documents.get(path, "")[:_LONGEST])


def manifests_of(code: Codebase) -> dict[str, dict[str, Any]]:
    """The table that describes the package, in each manifest at the top."""
    found = {"package.json": dict(parse_manifest("package.json", code.text("package.json")).fields)}
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        whole = tomllib.loads(code.text("pyproject.toml"))
        found = {"pyproject.toml": dict(whole.get("project") or whole.get("tool", {}).get("poetry") or whole), **found}
    return {path: table for path, table in found.items() if table}


def promises(code: Codebase) -> list[Passage]:
    """The items of the README's lists of features. A table's cell is no promise: alone, it says next to nothing."""
    if not (readme := code.view(readme_of)):
        return []
    lines = code.documents[readme.path].split("\n")
    items = (it for it in readme.passages if it.listed and not it.links and it.language is None)
    announced = (
        it for it in items if _FEATURE_HEADING.search("".join(it.headings[-1:])) or "feature" in it.lead[-30:].lower()
    )
    return [it for it in announced if "|" not in "".join(lines[it.line - 1 : it.line])]


def is_small(code: Codebase) -> bool:
    return _lines(code) < _SMALL_PROJECT


def speaks_of_itself(code: Codebase) -> bool:
    """The prose of a library of any size is mostly about its users' programs. Of one folder, the rest is unknown."""
    return (code.shape != "library" or _lines(code) <= _TINY_LIBRARY) and not code.snapshot.origin.folder


def word_stem(word: str) -> str:
    return _ENDING.sub("", word)[:6]


class Traces:
    """Where the code holds a word: in what runs, or only in stubs and in modules that nothing reaches."""

    def __init__(self, code: Codebase) -> None:
        reach, idle = code.view(Reach), code.view(stubs)
        live = (file for file in code.facts.files.values() if file not in reach.dead)
        texts = [_without(file, [*file.comments, *(it for it in idle if it.file is file)]) for file in live]
        texts += (f"{path}\n{text}" for path, text in reach.other_texts.items() if not path.endswith(_MANIFESTS))
        self._live = "\n".join(texts).lower()
        self._idle = [(it.file.path, it.text.lower()) for it in idle]
        self._idle += [(file.path, _without(file, file.comments).lower()) for file in reach.dead]
        declared = (f'"{it.name}"' for part in code.declared.values() for it in part.dependencies)
        self._declared = " ".join([*declared, *(it for it in code.paths("*") if it not in code.documents)]).lower()

    def lack(self, words: Iterable[str]) -> str:
        """Empty if the words are borne out. Otherwise a sentence that lacks only its object."""
        words = list(words)
        if any(word in self._live for word in words):
            return ""
        if idle := next((path for path, text in self._idle if any(word in text for word in words)), None):
            return f"only a stub or unreached code, in `{idle}`, implements"
        return "" if any(word in self._declared for word in words) else "no code implements"


def _without(file: File, nodes: Iterable[Node]) -> str:
    source = bytearray(file.source)
    for node in nodes:
        source[node.start : node.end] = b" " * (node.end - node.start)
    return f"{file.path}\n{source.decode(errors='replace')}"


def _lines(code: Codebase) -> int:
    paths = {file.path for file in code.view(Reach).product}
    return sum(it.nloc for it in code.index.files if it.path in paths)
