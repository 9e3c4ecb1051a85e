"""One module, and the indexes of what it holds."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

from vetrepo.code.facts.nodes import Assignment, Binding, Block, Call, Import, Literal, N, Name, Node, Subscript
from vetrepo.code.facts.scope import Scope
from vetrepo.code.languages import language_of

if TYPE_CHECKING:
    from vetrepo.code.facts.project import CodeFacts

PAGES = ("vue", "svelte", "html")
_ADD_TO_THEIR_RECEIVER = frozenset("append extend insert add update push unshift set".split())


@dataclass(eq=False, repr=False)
class File(Node):
    """A module. Of a page or a component, `source` holds only the scripts, each on its own lines."""

    project: CodeFacts
    path: str
    suffix: str  # of the language that it was read as: `py`, `js`, `ts`, `tsx`…
    source: bytes
    body: Block = field(init=False)
    nodes: list[Node] = field(default_factory=list)
    comments: list[Node] = field(default_factory=list)  # with docstrings
    exports: dict[str, Node] = field(default_factory=dict)  # JavaScript's; `module.exports` is "default"
    wildcards: list[Import] = field(default_factory=list)  # `from a import *`, `export * from "a"`
    methods: list[tuple[str, Binding]] = field(default_factory=list)  # Go's, each after the name of its type
    is_whole: bool = True  # nothing was lost to a syntax error or to nesting beyond reason

    @cached_property
    def is_python(self) -> bool:
        return self.suffix in ("py", "pyw")

    @cached_property
    def is_compiled(self) -> bool:
        return self.suffix in ("java", "go")

    @cached_property
    def has_markup(self) -> bool:
        """A page or a component, of which we hold only the scripts."""
        return language_of(self.path) in PAGES

    @cached_property
    def language(self) -> str:
        """As the knowledge files name it: TypeScript is `javascript`."""
        return "python" if self.is_python else self.suffix if self.is_compiled else "javascript"

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.source.split(b"\n"))]

    @property
    def variables(self) -> dict[str, Binding]:
        """The last binding of each name at its top."""
        return {name: bindings[-1] for name, bindings in self.scope.bindings.items()}

    @cached_property
    def names(self) -> dict[str, list[Name]]:
        """Where each variable is read."""
        found: dict[str, list[Name]] = {}
        for name in self.all(Name):
            found.setdefault(name.name, []).append(name)
        return found

    @cached_property
    def additions(self) -> dict[tuple[Scope | None, str], list[Node]]:
        """What `name.append(…)` and `name[…] = …` put into each variable."""
        found: dict[tuple[Scope | None, str], list[Node]] = {}
        added = [(it.receiver, it.arguments) for it in self.all(Call) if it.name in _ADD_TO_THEIR_RECEIVER]
        added += [(it.target.owner, [it.value]) for it in self.all(Assignment) if isinstance(it.target, Subscript)]
        for holder, values in added:
            if isinstance(holder, Name):
                found.setdefault((holder.scope.declaring(holder.name), holder.name), []).extend(values)
        return found

    @cached_property
    def keyed_stores(self) -> dict[Node, list[tuple[Node, Node]]]:
        """The key and the value of each `holder[key] = value` that always runs, by the holder's origin."""
        found: dict[Node, list[tuple[Node, Node]]] = {}
        for each in self.body.statements:
            if isinstance(each, Assignment) and isinstance(each.target, Subscript):
                found.setdefault(each.target.owner.origin, []).append((each.target.key, each.value))
        return found

    def declares(self, directive: str) -> bool:
        """Such as `"use client"`."""
        return any(isinstance(it, Literal) and it.value == directive for it in self.body.statements[:2])

    def all(self, kind: type[N]) -> list[N]:
        return self._by_kind.get(kind, [])  # type: ignore[return-value]

    def at(self, start: int, end: int) -> Node:
        """The smallest node that holds these bytes."""
        node: Node = self
        while inner := next((it for it in node.children if it.start <= start and end <= it.end), None):
            node = inner
        return node

    @cached_property
    def _by_kind(self) -> dict[type[Node], list[Node]]:
        found: dict[type[Node], list[Node]] = {}
        for node in self.nodes:
            found.setdefault(type(node), []).append(node)
        return found
