"""The shapes that the languages have in common. Brackets, casts and `await` leave no node of their own."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import translate
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from vetrepo.code.facts.file import File
    from vetrepo.code.facts.scope import Scope

N = TypeVar("N", bound="Node")


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """An expression, a statement or a definition. Positions count the bytes of `file.source`."""

    file: File = field(init=False)
    start: int = field(init=False)
    end: int = field(init=False)
    scope: Scope = field(init=False)
    parent: Node | None = field(init=False)
    children: tuple[Node, ...] = field(init=False)
    is_awaited: bool = field(init=False, default=False)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.file.path}:{self.line} {self.text[:60]!r}>"

    @property
    def text(self) -> str:
        """As written. For quoting: a check that reads it is fooled by spacing and names."""
        return self.file.source[self.start : self.end].decode(errors="replace")

    @property
    def line(self) -> int:
        return bisect_right(self.file.line_starts, self.start)

    @property
    def end_line(self) -> int:
        return bisect_right(self.file.line_starts, max(self.start, self.end - 1))

    @property
    def function(self) -> Function | None:
        """The innermost one around it, be it only a callback."""
        return self.scope.function

    @property
    def trail(self) -> list[Node]:
        """Itself, then each thing that it stands for, through variables, imports, members, returns and arguments."""
        return self.file.project.resolver.trail(self)

    @property
    def origin(self) -> Node:
        """The end of its trail: what made the value. Two names for one thing have the same origin."""
        return self.file.project.resolver.origin(self)

    @property
    def qualified(self) -> str:
        """What it really is: `sqlite3.connect().execute`, `shop/cart.py:Cart.add`. A `?` stands for the unknown."""
        return self.file.project.resolver.qualified(self)

    @property
    def chain(self) -> list[Node]:
        """Its origin, then that of what it is a call or a member of, and so on: `User.objects.all()` ends in `User`."""
        return self.file.project.resolver.chain(self)

    def matches(self, *patterns: str) -> bool:
        """Whether its qualified name is one of these, in which `*` is any text."""
        return bool(patterns and _any_of(patterns).fullmatch(self.qualified))

    def member(self, name: str) -> Node | None:
        """What the project gives as this key, attribute, method or export of it."""
        return self.file.project.resolver.member(self.origin, name)

    def holds(self, other: Node) -> bool:
        return self.file is other.file and self.start <= other.start and other.end <= self.end

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def around(self, kind: type[N]) -> N | None:
        return next((node for node in self.ancestors() if isinstance(node, kind)), None)

    def find(self, kind: type[N], *, nested: bool = True) -> Iterator[N]:
        """Itself and what it holds, outermost first. Without `nested`, not what the functions within it hold."""
        waiting: list[Node] = [self]
        while waiting:
            node = waiting.pop()
            if isinstance(node, kind):
                yield node
            if nested or node is self or not isinstance(node, Function):
                waiting += reversed(node.children)


# Values


@dataclass(slots=True, eq=False, repr=False)
class Literal(Node):
    value: str | float | bool | None  # None for `null` and `undefined` too


@dataclass(slots=True, eq=False, repr=False)
class Template(Node):
    """An f-string or a template string with at least one hole."""

    pieces: list[str | Node]


@dataclass(slots=True, eq=False, repr=False)
class Name(Node):
    name: str

    @property
    def bindings(self) -> list[Binding]:
        """Those that may give it its value here, the latest first. None for a builtin or a global."""
        return self.scope.reaching(self)


@dataclass(slots=True, eq=False, repr=False)
class Attribute(Node):
    owner: Node
    name: str


@dataclass(slots=True, eq=False, repr=False)
class Subscript(Node):
    """Also a generic type, such as `Repository<User>`. Several keys are one `Array`."""

    owner: Node
    key: Node


@dataclass(slots=True, eq=False, repr=False)
class Call(Node):
    """Also `new`, and a tagged template, whose one argument is the template."""

    callee: Node
    arguments: list[Node]
    keywords: dict[str, Node]  # Python's, with `**more` under "**"
    is_new: bool = False
    is_tagged: bool = False

    @property
    def name(self) -> str:
        """The callee's last name, as written."""
        return self.callee.name if isinstance(self.callee, Name | Attribute) else ""

    @property
    def receiver(self) -> Node | None:
        return self.callee.owner if isinstance(self.callee, Attribute) else None

    @property
    def target(self) -> Function | None:
        """The project's function that it runs: for a class, the constructor."""
        return self.file.project.resolver.target(self)

    def argument(self, position: int | None, keyword: str = "") -> Node | None:
        if position is not None and -len(self.arguments) <= position < len(self.arguments):
            return self.arguments[position]
        return self.option(keyword) if keyword else None

    def option(self, name: str) -> Node | None:
        """A keyword argument in Python. In JavaScript, a key of an object among the arguments."""
        if self.file.is_python:
            more = self.keywords.get("**")
            return self.keywords.get(name) or (more and more.member(name))
        objects = (it for it in reversed(self.arguments) if isinstance(it.origin, Object))
        return next(filter(None, (it.member(name) for it in objects)), None)


@dataclass(slots=True, eq=False, repr=False)
class Array(Node):
    """A list, a tuple or a set."""

    items: list[Node]


@dataclass(slots=True, eq=False, repr=False)
class Object(Node):
    """An object, a dictionary or a TypeScript enum. A `Spread` has no key."""

    pairs: list[tuple[Node | None, Node]]


@dataclass(slots=True, eq=False, repr=False)
class Spread(Node):
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class Operation(Node):
    """Operators are spelt as in Python: `and`, `or` (also for `??`), `not`, `==`. `a + b + c` has three operands."""

    operator: str
    operands: list[Node]


@dataclass(slots=True, eq=False, repr=False)
class Element(Node):
    """JSX. An attribute with no value is True, and a spread is under "**"."""

    tag: Node | None
    attributes: dict[str, Node]
    content: list[Node]


@dataclass(slots=True, eq=False, repr=False)
class Import(Node):
    """One imported name, or with an empty `name` the whole module, as from `require()` and `import()`."""

    module: str
    name: str = ""


@dataclass(slots=True, eq=False, repr=False)
class Instance(Node):
    """Some value of a type: what `self`, `this` or a declared type tells."""

    type: Node


@dataclass(slots=True, eq=False, repr=False)
class Each(Node):
    """Any one item of a collection: a loop's variable."""

    collection: Node


@dataclass(slots=True, eq=False, repr=False)
class Other(Node):
    kind: str  # tree-sitter's name for it: `regex`, `pass_statement`, `delete_statement`


# Statements. An expression that stands alone is a statement as it is.


@dataclass(slots=True, eq=False, repr=False)
class Block(Node):
    statements: list[Node]  # without a docstring

    @property
    def exits(self) -> bool:
        return bool(self.statements) and isinstance(self.statements[-1], Return | Raise | Jump)


@dataclass(slots=True, eq=False, repr=False)
class Assignment(Node):
    """Also a declaration with a value. That of `a += b` is the operation `a + b`."""

    target: Node
    value: Node


@dataclass(slots=True, eq=False, repr=False)
class Return(Node):
    value: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Raise(Node):
    value: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Jump(Node):
    """`break` or `continue`."""


@dataclass(slots=True, eq=False, repr=False)
class If(Node):
    """Also a conditional expression, whose branches are values, and one case of a `switch`."""

    test: Node
    then: Node
    otherwise: Node | None


@dataclass(slots=True, eq=False, repr=False)
class Loop(Node):
    """Also a comprehension, whose body is a value."""

    collection: Node | None
    test: Node | None
    body: Node


@dataclass(slots=True, eq=False, repr=False)
class Catch(Node):
    types: list[Node]  # none where it catches everything
    error: Binding | None
    body: Block


@dataclass(slots=True, eq=False, repr=False)
class Try(Node):
    body: Block
    catches: list[Catch]
    final: Block | None


@dataclass(slots=True, eq=False, repr=False)
class With(Node):
    contexts: list[Node]
    body: Block


# Definitions


@dataclass(slots=True, eq=False, repr=False)
class Binding(Node):
    """One giving of a value to a variable or a field. After `{a} = b`, that of `a` is the attribute `b.a`."""

    name: str
    value: Node | None = None
    annotation: Node | None = None
    decorators: tuple[Node, ...] = ()
    since: int = 0  # the position from which it holds

    @property
    def uses(self) -> list[Name]:
        """The reads in its own file that it may reach."""
        return [name for name in self.file.names.get(self.name, ()) if self in name.bindings]


@dataclass(slots=True, eq=False, repr=False)
class Parameter(Binding):
    """One that is taken apart has an empty name."""

    default: Node | None = None
    position: int | None = None  # among a call's arguments: None for `self`, and for one passed only by keyword
    is_rest: bool = False

    def argument_in(self, call: Call) -> Node | None:
        return call.argument(self.position, self.name if self.file.is_python else "") or self.default


@dataclass(slots=True, eq=False, repr=False)
class Function(Node):
    """Also a method or a lambda. One without a name takes that of the variable or key that it is given to."""

    name: str
    owner: Class | None
    is_async: bool
    body: Block = field(init=False)  # a lambda's holds one `Return`
    parameters: list[Parameter] = field(default_factory=list)  # without `self`
    results: list[Node] = field(default_factory=list)  # what it returns or yields
    calls: list[Call] = field(default_factory=list)  # with those of the functions within it
    decorators: tuple[Node, ...] = ()
    annotation: Node | None = None  # of its result
    is_getter: bool = False

    @property
    def label(self) -> str:
        return f"{self.owner.name}.{self.name}" if self.owner else self.name

    @property
    def callers(self) -> list[Call]:
        return self.file.project.callers(self)


@dataclass(slots=True, eq=False, repr=False)
class Class(Node):
    """Also a TypeScript interface, or the type of an object."""

    name: str
    bases: list[Node]
    members: dict[str, list[Binding]]
    keywords: dict[str, Node] = field(default_factory=dict)  # `table=True`
    decorators: tuple[Node, ...] = ()
    is_interface: bool = False
    implementation: Class | None = None  # of an interface in Java or Go, where only one class can be meant

    @property
    def fields(self) -> dict[str, Binding]:
        """Its own, as its body or a TypeScript constructor's parameters declare them."""
        return {name: it[-1] for name, it in self.members.items() if not isinstance(it[-1].value, Function | Class)}

    @property
    def methods(self) -> dict[str, Function]:
        return {name: value for name, it in self.members.items() if isinstance(value := it[-1].value, Function)}

    @property
    def lineage(self) -> list[Node]:
        """Itself and the origins of all that it inherits from, the project's classes and libraries' alike."""
        return self.file.project.resolver.lineage(self)

    def extends(self, *patterns: str) -> bool:
        return any(base.matches(*patterns) for base in self.lineage[1:])


@lru_cache(maxsize=1024)
def _any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, (it.replace("[", "[[]").replace("?", "[?]") for it in patterns))))
