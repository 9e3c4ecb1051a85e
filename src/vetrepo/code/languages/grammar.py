"""What a language module tells the rest of the package. To add one, copy a neighbour and list it in `PARSED`.

`query` is a tree-sitter query. Its capture names say what a piece of syntax means:

    @function   measured and listed on its own
    @block      a function where no function is around it, and otherwise a @closure
    @scope      a class or module, whose name qualifies the functions in it
    @comment    not code
    @operation  arithmetic, comparison or logic; its `operator` field tells which
    @test_code  tests that live in a product file
    @if @else @elif @branch @switch @path @and @jump @closure
                control flow; `vetrepo.code.flow` says what each one costs

`marks` is added to it for a deep index:

    @import     handed to `imports_of`
    @entry      makes the file an entry point
    @test       one test case, with its body
    @fixture    looks like a test case, and is not
    @expects_failure
                a test case that asserts by being marked so
    @string     text in which the word "assert" asserts nothing
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tree_sitter import Node

ANONYMOUS = "(anonymous)"


class Imported(NamedTuple):
    module: str
    names: tuple[str, ...] = ()
    on_demand: bool = False
    type_only: bool = False


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def field_text(node: Node, field: str) -> str:
    return text_of(node.child_by_field_name(field))


def child_of_type(node: Node | None, *types: str) -> Node | None:
    return next((child for child in node.named_children if child.type in types), None) if node else None


def count_children(node: Node | None, *types: str) -> int:
    return sum(child.type in types for child in node.named_children) if node else 0


def name_field(node: Node) -> tuple[str, Node]:
    name = node.child_by_field_name("name")
    return (text_of(name), name) if name else (ANONYMOUS, node)


def parameters_field(node: Node) -> int:
    listed = node.child_by_field_name("parameters")
    return sum(not child.is_extra for child in listed.named_children) if listed else 0


def module_as_written(node: Node) -> Iterable[Imported]:
    return [Imported(text_of(node).strip("\"'<>`"))]


class Grammar(NamedTuple):
    load: Callable[[], object]  # the `language` function of the grammar's wheel
    query: str
    marks: str
    # The name of a function or scope, and the node on whose line it is said to start.
    name_of: Callable[[Node], tuple[str, Node]] = name_field
    # What a function belongs to, where it is not written inside it: Go's receiver, or `Cart` in `Cart::total`.
    owner_of: Callable[[Node], str] | None = None
    parameters_of: Callable[[Node], int] = parameters_field
    imports_of: Callable[[Node], Iterable[Imported]] = module_as_written
    # A pattern for the ways to assert that are peculiar to this language's test frameworks.
    assertions: bytes | None = None
    # Puts spaces over valid code that the grammar would misread. Offsets must not change.
    prepare: Callable[[bytes], bytes] | None = None
    opening: bytes = b""  # what must come before any code
    # Given a file's suffix and source, another grammar that suits it better.
    dialect: "Callable[[str, bytes], Grammar | None] | None" = None
