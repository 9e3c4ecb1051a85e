"""From tree-sitter's tree to our nodes: what is the same in every language."""

import codecs
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from typing import Any, ClassVar

from tree_sitter import Node as Syntax

from vetrepo.code.facts.file import File
from vetrepo.code.facts.nodes import (
    Binding,
    Block,
    Call,
    Class,
    Function,
    Jump,
    Literal,
    N,
    Name,
    Node,
    Operation,
    Other,
    Raise,
    Return,
)
from vetrepo.code.facts.scope import Scope

_DEEPEST = 150  # levels of syntax, each of which takes up to five frames of Python's thousand
_OPERATORS = {"&&": "and", "||": "or", "??": "or", "!": "not", "===": "==", "!==": "!="}


class Reader:
    """The method `on_x` reads tree-sitter's node `x`. One without a method becomes an `Other`."""

    handlers: ClassVar[dict[str, Callable[[Any, Syntax], Node]]]

    def __init_subclass__(cls) -> None:
        cls.handlers = {name[3:]: getattr(cls, name) for name in dir(cls) if name.startswith("on_")}

    def __init__(self, file: File) -> None:
        self.file, self.source = file, file.source
        self.scope = Scope(None, None, len(file.source))
        self.block: Block | None = None
        self.owner: Class | None = None  # whose body is being read
        self.calls: list[Call] = []
        self.rebindings: list[Binding] = []  # of variables that belong to a scope further out
        self._orphans: list[Node] = []  # made, and waiting for the node around them
        self._depth = 0

    def read_file(self, root: Syntax) -> None:
        file = self.file
        file.file, file.scope, file.parent, file.start, file.end = file, self.scope, None, 0, len(self.source)
        file.is_whole = not root.has_error
        file.body = self.body(root)
        file.body.parent, file.body.end, file.children = file, file.end, (file.body,)
        changed = {}
        for binding in self.rebindings:
            bindings = (binding.scope.declaring(binding.name) or self.scope).bindings.setdefault(binding.name, [])
            bindings.append(binding)
            changed[id(bindings)] = bindings
        for bindings in changed.values():
            bindings.sort(key=lambda binding: binding.since)

    def read(self, syntax: Syntax) -> Node:
        if (kind := syntax.type) == "identifier":  # one node in three
            return self.on_identifier(syntax)
        if self._depth > _DEEPEST:
            self.file.is_whole = False
            return self.make(syntax, Other(kind))
        self._depth += 1
        handler = self.handlers.get(kind)
        node = handler(self, syntax) if handler else self.other(syntax)
        self._depth -= 1
        return node

    def make(self, syntax: Syntax, node: N, end: int = 0) -> N:
        """Place the node, and give it the nodes that were just made within its range."""
        node.file, node.scope, node.parent = self.file, self.scope, None
        node.start = start = syntax.start_byte
        node.end = end = end or syntax.end_byte
        orphans = self._orphans
        first = len(orphans)
        while first and (last := orphans[first - 1]).start >= start and last.end <= end:
            last.parent = node
            first -= 1
        node.children = tuple(orphans[first:])
        orphans[first:] = (node,)
        self.file.nodes.append(node)
        return node

    def leaf(self, start: int, end: int, node: N) -> N:
        """As `make`, and much quicker, for a node that holds no other."""
        node.file, node.scope, node.parent = self.file, self.scope, None
        node.start, node.end, node.children = start, end, ()
        self._orphans.append(node)
        self.file.nodes.append(node)
        return node

    def imply(self, syntax: Syntax, node: N) -> N:
        """Place a node that is meant but not written, and so is nobody's child."""
        node.file, node.scope, node.parent, node.children = self.file, self.scope, self.block, ()
        node.start, node.end = syntax.byte_range
        self.file.nodes.append(node)
        return node

    def text(self, syntax: Syntax | None) -> str:
        return self.source[syntax.start_byte : syntax.end_byte].decode("utf-8", "replace") if syntax else ""

    def parts(self, syntax: Syntax | None) -> list[Syntax]:
        """Its named children. Comments are put aside."""
        found = []
        for child in syntax.named_children if syntax else ():
            if not child.is_extra or child.is_error:
                found.append(child)
            elif child.type.endswith("comment"):
                self.comment(child)
        return found

    def comment(self, syntax: Syntax) -> None:
        comments = self.file.comments
        if not comments or comments[-1].start != syntax.start_byte:
            comments.append(self.imply(syntax, Other("comment")))

    def each(self, syntax: Syntax | None) -> list[Node]:
        return list(map(self.read, self.parts(syntax)))

    def field(self, syntax: Syntax, name: str) -> Node:
        child = syntax.child_by_field_name(name)
        return self.read(child) if child else self.imply(syntax, Other("missing"))

    def optional(self, syntax: Syntax, name: str) -> Node | None:
        child = syntax.child_by_field_name(name)
        return self.read(child) if child else None

    def other(self, syntax: Syntax) -> Node:
        self.each(syntax)
        return self.make(syntax, Other(syntax.type))

    def inner(self, syntax: Syntax) -> Node:
        """What stands in brackets, or alone in a statement."""
        if syntax.named_child_count == 1 and (only := syntax.named_child(0)) and not only.is_extra:
            return self.read(only)
        parts = self.parts(syntax)
        return self.read(parts[0]) if len(parts) == 1 else self.other(syntax)

    def body(self, syntax: Syntax, statements: Iterable[Syntax] | None = None, end: int = 0) -> Block:
        outer = self.block
        self.block = block = Block([])
        block.statements = list(map(self.read, self.statements(syntax) if statements is None else statements))
        self.block = outer
        return self.make(syntax, block, end)

    def statements(self, syntax: Syntax) -> list[Syntax]:
        return self.parts(syntax)

    @contextmanager
    def within(self, syntax: Syntax, definition: Function | Class | None = None) -> Iterator[Scope]:
        before = self.scope, self.owner, self.block
        function = definition if isinstance(definition, Function) else self.scope.function
        self.scope = Scope(self.scope, function, syntax.end_byte, self.file.is_python and isinstance(definition, Class))
        first_call = len(self.calls)
        if definition:
            self.owner, self.block = definition if isinstance(definition, Class) else None, None
        yield self.scope
        if isinstance(definition, Function):
            definition.calls = self.calls[first_call:]
        self.scope, self.owner, self.block = before

    def bind(self, syntax: Syntax, binding: Binding, scope: Scope | None) -> Binding:
        """Without a scope, the variable is the one that is visible here once the whole file is read."""
        self.imply(syntax, binding)
        self.name_if_anonymous(binding.value, binding.name)
        if scope:
            scope.bindings.setdefault(binding.name, []).append(binding)
        else:
            self.rebindings.append(binding)
        return binding

    def name_if_anonymous(self, value: Node | None, name: str) -> None:
        if isinstance(value, Call) and isinstance(value.callee, Name) and value.arguments:  # `catchAsync(() => …)`
            value = value.arguments[0]
        if isinstance(value, Function | Class) and not value.name:
            value.name = name

    def decorate(self, definition: Node, decorators: list[Node]) -> None:
        """Hand it the decorators that were read just before it."""
        if decorators and isinstance(definition, Function | Class | Binding):
            definition.decorators = (*decorators, *definition.decorators)
            definition.children = (*decorators, *definition.children)
            for decorator in decorators:
                decorator.parent = definition

    def decorators(self, found: Iterable[Syntax]) -> list[Node]:
        first = len(self._orphans)
        decorators = [self.inner(each) for each in found if each.type == "decorator"]
        del self._orphans[first:]
        return decorators

    def call(self, syntax: Syntax, call: Call) -> Call:
        self.calls.append(call)
        return self.make(syntax, call)

    def result(self, value: Node | None) -> Node | None:
        if value and self.scope.function:
            self.scope.function.results.append(value)
        return value

    def expression_body(self, syntax: Syntax) -> Block:
        return self.make(syntax, Block([self.make(syntax, Return(self.result(self.read(syntax))))]))

    def awaited(self, syntax: Syntax) -> Node:
        node = self.inner(syntax)
        node.is_awaited = True
        return node

    def yielded(self, syntax: Syntax) -> Node:
        self.result(next(iter(self.each(syntax)), None))
        return self.make(syntax, Other("yield"))

    def raised(self, syntax: Syntax) -> Node:
        return self.make(syntax, Raise(next(iter(self.each(syntax)), None)))

    def operator(self, syntax: Syntax) -> str:
        written = self.text(syntax.child_by_field_name("operator"))
        return _OPERATORS.get(written, written)

    def updating(self, syntax: Syntax) -> str:
        """The operator of `+=` and the like."""
        written = self.operator(syntax).removesuffix("=")
        return _OPERATORS.get(written, written)

    def binary(self, syntax: Syntax) -> Node:
        operator, left, rights = self.operator(syntax), syntax, list[Syntax]()
        while left.type == syntax.type and (not rights or self.operator(left) == operator):
            first, second = left.child_by_field_name("left"), left.child_by_field_name("right")
            if not (first and second):
                return self.other(syntax)
            left = first
            rights.append(second)
        return self.make(syntax, Operation(operator, list(map(self.read, [left, *reversed(rights)]))))

    def unary(self, syntax: Syntax) -> Node:
        return self.make(syntax, Operation(self.operator(syntax) or "not", [self.field(syntax, "argument")]))

    def number(self, syntax: Syntax) -> Node:
        written = self.text(syntax)
        try:
            is_whole = written[:2].lower() in ("0x", "0o", "0b") or written.replace("_", "").isdigit()
            return self.make(syntax, Literal(int(written, 0) if is_whole else float(written)))
        except ValueError:
            return self.make(syntax, Other("number"))

    def on_identifier(self, syntax: Syntax) -> Node:
        start, end = syntax.byte_range
        return self.leaf(start, end, Name(_word(self.source[start:end])))

    def on_true(self, syntax: Syntax) -> Node:
        return self.make(syntax, Literal(syntax.type == "true"))

    def null(self, syntax: Syntax) -> Node:
        return self.make(syntax, Literal(None))

    def on_return_statement(self, syntax: Syntax) -> Node:
        return self.make(syntax, Return(self.result(next(iter(self.each(syntax)), None))))

    def on_break_statement(self, syntax: Syntax) -> Node:
        return self.make(syntax, Jump())

    on_false = on_true
    on_continue_statement = on_break_statement
    on_expression_statement = on_parenthesized_expression = inner


@lru_cache(maxsize=1 << 14)
def _word(written: bytes) -> str:
    """One string for all the uses of a name."""
    return written.decode("utf-8", "replace")


def unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    with warnings.catch_warnings(action="ignore"):  # of escapes that Python does not know, which it leaves as they are
        return codecs.decode(text.encode("latin-1", "backslashreplace"), "unicode_escape", "replace")


def _paired(text: str) -> str:
    """JavaScript escapes an emoji as two halves, and a half alone cannot be printed."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def joined(pieces: Iterable[str | Node]) -> list[str | Node]:
    """With neighbouring texts made one, and empty ones left out."""
    found: list[str | Node] = []
    for is_text, run in groupby(filter(None, pieces), key=lambda piece: isinstance(piece, str)):
        neighbours = list(run)
        found += [_paired("".join(map(str, neighbours)))] if is_text else neighbours
    return found
