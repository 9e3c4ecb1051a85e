"""A file's classes, functions, calls and texts, in one shape for every language of `knowledge/outlines/`."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tree_sitter import Language, Node, Query, QueryCursor

from vetrepo.code.languages import grammar_of, language_of, suffix_of
from vetrepo.code.languages.grammar import text_of
from vetrepo.code.syntax import parse
from vetrepo.knowledge import load
from vetrepo.knowledge.routing import Outline

# Of two that cover the same code, the earlier holds the later. `continued` is a call whose block follows its brackets.
_KINDS = "aside receiver argument option variable field parameter base choice class function annotation".split()
_KINDS += "continued call text word".split()
_MOST_ANNOTATIONS = 12
_DEEPEST = 200
_IDENTIFIER = re.compile(r"\w+")


@dataclass(eq=False, slots=True)
class Term:
    kind: str
    name: str  # of a text, its content
    type: str
    path: str
    line: int
    start: int = 0  # in bytes
    end: int = 0
    parent: Term | None = None
    children: list[Term] = field(default_factory=list)

    @property
    def last(self) -> str:
        """Its name without a qualifier."""
        return "".join(identifiers(self.name.removesuffix("::class").removesuffix(".class"))[-1:])

    @property
    def arguments(self) -> list[Term]:
        """Without those that are given by name."""
        return [it for it in self.each("argument") if {each.kind for each in it.children} != {"option"}]

    def each(self, kind: str) -> list[Term]:
        return [it for it in self.children if it.kind == kind]

    def find(self, *kinds: str) -> Iterator[Term]:
        """Itself and what it holds, but not what the functions within it hold."""
        if self.kind in kinds:
            yield self
        for child in self.children:
            yield from [child] * ("function" in kinds) if child.kind == "function" else child.find(*kinds)

    def everything(self) -> Iterator[Term]:
        waiting = [self]
        while waiting:
            yield (term := waiting.pop())
            waiting += reversed(term.children)

    def options(self, *names: str) -> list[Term]:
        given = (it for argument in self.each("argument") for it in argument.each("option"))
        return [it for it in given if it.name.lower() in names]

    @property
    def chained(self) -> list[Term]:
        """The calls that are made on its result."""
        call = self.parent.parent if self.parent and self.parent.kind == "receiver" else None
        return [call, *call.chained] if call else []

    def listed(self, option: str) -> list[str]:
        """The texts that it is given under this name, or by a chained call of this name."""
        given = [*self.options(option), *(each for it in self.chained if it.name == option for each in it.arguments)]
        return [it.name for each in given for it in each.find("text")]

    def around(self, kind: str) -> Term | None:
        return self.parent and (self.parent if self.parent.kind == kind else self.parent.around(kind))


class _Span(NamedTuple):
    node: Node
    kind: str
    name: Node | None
    type: Node | None


class Outlines:
    """The files of one part, with their definitions by name."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.files = [outline(path, text) for path, text in texts.items()]
        self._named: dict[str, list[Term]] = defaultdict(list)
        self.terms: dict[str, list[Term]] = defaultdict(list)
        for term in (it for file in self.files for it in file.everything()):
            self.terms[term.kind].append(term)
            if term.kind in ("class", "function", "field", "variable") and term.name:
                self._named[term.last].append(term)

    def resolve(self, name: str, used_at: Term, *kinds: str) -> Term | None:
        """No import is followed: of those with its last word, the one that its other words and nearness suggest."""
        *qualifiers, last = identifiers(name) or [""]
        wanted = [it.lower().replace("_", "") for it in qualifiers if len(it) > 2]

        def nearness(it: Term) -> tuple[int, bool, bool, int]:
            home = f"{it.path} {(owner := it.around('class')) and owner.name}".lower().replace("_", "")
            shared = posixpath.commonpath([it.path, used_at.path])
            return sum(each in home for each in wanted), is_local(it), it.path == used_at.path, len(shared)

        def is_local(it: Term) -> bool:
            return bool(function := it.around("function")) and function in _functions_around(used_at)

        found = (it for it in self._named.get(last, ())[:100] if it.kind in kinds)
        return max((it for it in found if is_local(it) or not it.around("function")), key=nearness, default=None)

    def function_given(self, argument: Term | None) -> Term | None:
        """The one that it is, holds or names."""
        for it in reversed(list(argument.find("function", "word", "call"))) if argument else ():
            if function := it if it.kind == "function" else self.resolve(it.name, it, "function"):
                return argument if argument and argument.kind == "function" else function
        return None

    def with_bases(self, owner: Term | None, depth: int = 0) -> list[Term]:
        """A class, and those of the project's that it extends."""
        names = (it.name.partition("<")[0].partition("(")[0] for it in owner.each("base")) if owner else ()
        bases = [self.resolve(name, owner, "class") for name in names if owner and depth < 3]
        return [owner, *(it for base in bases[:3] for it in self.with_bases(base, depth + 1))] if owner else []

    def text(self, term: Term, depth: int = 0) -> str | None:
        """What it spells, with constants filled in. None if it holds no text, or anything that is not known."""
        if term.kind == "text":
            return term.name
        if term.kind == "word":
            constant = self.resolve(term.name, term, "variable", "field") if depth < 4 else None
            return self.text(constant, depth + 1) if constant else None
        parts = [it for it in term.children if it.kind != "option" and (it.kind, it.name) != ("word", "static")]
        pieces = [self.text(it, depth) for it in parts] if term.kind not in ("call", "function") else []
        return "".join(filter(None, pieces)) if pieces and None not in pieces else None

    def texts(self, term: Term) -> list[str]:
        """Its text, or each one in the array that it names."""
        named = (self.resolve(it.name, it, "variable", "field") for it in term.find("word"))
        if array := next((it for it in named if it and it.type.endswith("[]")), None):
            return [it.name for it in array.find("text")]
        return list(filter(None, [self.text(term)]))


def identifiers(text: str) -> list[str]:
    return _IDENTIFIER.findall(text)


def outline(path: str, text: str) -> Term:
    rules, query = _query(suffix_of(path))
    spans = {}
    if grammar := grammar_of(suffix_of(path)):
        for _, found in QueryCursor(query).matches(parse(text.encode(errors="replace"), grammar)):
            name, type_ = (found[it][0] if it in found else None for it in ("name", "type"))
            for kind in found.keys() & _KINDS:
                is_named = kind not in ("receiver", "argument")
                spans[found[kind][0].id, kind] = _Span(found[kind][0], kind, name if is_named else None, type_)
    keys = {it.name.id for it in spans.values() if it.name and it.kind == "option"}
    spans = {key: it for key, it in spans.items() if key[0] not in keys}
    root = Term("file", "", "", path, 1)
    around: list[tuple[Term, _Span | None]] = [(root, None)]
    for span in sorted(spans.values(), key=lambda it: (it.node.start_byte, -it.node.end_byte, _KINDS.index(it.kind))):
        while (outer := around[-1][1]) and outer.node.end_byte <= span.node.start_byte:
            around.pop()
        if len(around) < _DEEPEST and not (span.kind == "word" and outer and _is_said_already(span, outer)):
            around.append((_added(around[-1][0], span, rules), span))
    return root


def _added(parent: Term, span: _Span, rules: Outline) -> Term:
    name = text_of(span.node if span.kind in ("text", "word", "base", "choice") else span.name)
    name = name.removeprefix(":").strip("\"'`") if span.kind in ("text", "option") else name[:200]
    line = (span.name or span.node).start_point[0] + 1
    term = Term(span.kind, name, text_of(span.type)[:200], parent.path, line, *span.node.byte_range, parent)
    if parent.kind == "continued" and span.kind == "call":
        parent.kind, parent.name = "call", name
        return parent
    for _ in range(_annotations_before(span, rules)):
        if parent.children and parent.children[-1].kind == "annotation" and parent.children[-1].parent is parent:
            term.children.insert(0, parent.children.pop())
    if span.kind != "aside" and parent.kind != "text":
        parent.children.append(term)
    return term


def _annotations_before(span: _Span, rules: Outline) -> int:
    """How many may be its own. Kotlin keeps a parameter's beside it."""
    if span.kind == "parameter" and (before := span.node.prev_named_sibling) and before.type == "parameter_modifiers":
        return before.named_child_count
    return _MOST_ANNOTATIONS if rules.annotations_precede and span.kind in ("class", "function", "field") else 0


def _is_said_already(word: _Span, outer: _Span) -> bool:
    """It is, or holds, the name or the type of what it stands in."""
    start, end = word.node.byte_range
    own = (it.byte_range for it in (outer.name, outer.type) if it)
    return outer.kind == "word" or any(start < last and first < end for first, last in own)


def _functions_around(term: Term) -> list[Term]:
    outer = term.around("function")
    return [outer, *_functions_around(outer)] if outer else []


@cache
def _query(suffix: str) -> tuple[Outline, Query]:
    rules, grammar = load(Outline, f"outlines/{language_of(f'a.{suffix}')}.yaml"), grammar_of(suffix)
    assert grammar
    return rules, Query(Language(grammar.load()), rules.query)


def environment_names(path: str, text: str) -> set[str]:
    """The variables that it reads by a call such as `os.Getenv` or `env::var`, or by the tag of a Go field."""
    names: set[str] = set()
    for term in outline(path, text).everything():
        if term.kind == "call" and ("env" in term.name.lower() or term.name in ("var", "GetString")):
            names.update(it.name for argument in term.arguments[:1] for it in argument.each("text"))
        elif term.kind == "field" and path.endswith(".go"):
            names.update(word for tag in term.each("text") for word in identifiers(tag.name)[:2])
    return {name for name in names if name.isidentifier() and name.isupper()}
