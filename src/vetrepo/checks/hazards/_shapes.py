"""Small questions about code that the checks for hazards and bugs share."""

from collections.abc import Iterable, Iterator

from vetrepo.application import Application
from vetrepo.checks import Codebase
from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Binding,
    Block,
    Call,
    Function,
    If,
    Instance,
    Literal,
    Loop,
    Name,
    Node,
    Object,
    Operation,
    Other,
    Subscript,
    string,
)

EQUALITY = ("==", "!=")
_SMALL = 12  # files
ORDER = ("<", "<=", ">", ">=")


def same(one: Node, other: Node) -> bool:
    """They are one value, or are worked out alike from the same values."""
    match one.origin, other.origin:
        case a, b if a is b:
            return True
        case Attribute() as a, Attribute() as b:
            return a.name == b.name and _same_part(a.owner, b.owner, a)
        case Subscript() as a, Subscript() as b:
            return _same_part(a.key, b.key, a) and _same_part(a.owner, b.owner, a)
        case Literal() as a, Literal() as b:
            return a.value == b.value
        case Instance() as a, Instance() as b:
            return a.type is b.type
        case Name() as a, Name() as b:
            return a.name == b.name and a.bindings == b.bindings
    return False


def _same_part(one: Node, other: Node, whole: Node) -> bool:
    return whole not in one.chain and same(one, other)  # `node = node.next` is a part of itself


def field_name(node: Node | None) -> str:
    """The member that it reads: `b` in `a.b`, `a["b"]` and `a.get("b")`."""
    match node:
        case Attribute() if not (isinstance(node.parent, Call) and node.parent.callee is node):
            return node.name
        case Subscript():
            return string(node.key) or ""
        case Call(callee=Attribute(name="get" | "getlist"), arguments=[key, *_]):
            return string(key) or ""
    return ""


def lasting_name(node: Node) -> str:
    """What a field or a module's constant is called. A local variable's name tells nothing."""
    return node.name if isinstance(node, Binding) and not node.function else field_name(node)


def stored(code: Codebase) -> list[tuple[str, Node]]:
    """Each value that is put under a lasting name: a key, a keyword argument, a field or a module's constant."""
    pairs = (pair for it in code.facts.all(Object) for pair in it.pairs)
    found = [(key.value, it) for key, it in pairs if isinstance(key, Literal) and isinstance(key.value, str)]
    found += [pair for it in code.facts.all(Call) for pair in it.keywords.items()]
    return found + [(name, it.value) for it in code.facts.all(Assignment) if (name := lasting_name(it.target))]


def tests_in(functions: Iterable[Node | None]) -> Iterator[Node]:
    """The conditions of their branches, loops and assertions."""
    for node in (it for function in dict.fromkeys(functions) if function for it in function.find(Node)):
        if isinstance(node, If | Loop) and node.test:
            yield node.test
        elif isinstance(node, Other) and node.kind == "assert_statement":
            yield node


def comparisons(root: Node, operators: Iterable[str]) -> list[Operation]:
    return [it for it in root.find(Operation) if it.operator in operators]


def sized(node: Node) -> Node | None:
    """The collection whose length it is."""
    match node.origin:
        case Call(callee=Name(name="len"), arguments=[owner]) | Attribute(name="length" | "size", owner=owner):
            return owner
    return None


def with_callers(function: Function) -> list[Function]:
    """Itself, and the functions that lead to it."""
    found = [function]
    for each in found:
        found += {it.function for it in each.callers[:20] if it.function and it.function not in found}
        if len(found) > 50:
            break
    return found


def runs_after(node: Node) -> list[Node]:
    """The statements that follow it in its own block."""
    return [it for it in node.parent.statements if it.start >= node.end] if isinstance(node.parent, Block) else []


def with_call_sites(node: Node) -> list[Node]:
    """Itself, and the calls of the function that holds it."""
    return [node, *(node.function.callers[:20] if node.function else ())]


def is_self_contained(code: Codebase) -> bool:
    """A large library leaves much to its callers, and does odd things by design."""
    return code.shape == "application" or len(code.facts.files) <= _SMALL


def is_query(app: Application, node: Node) -> bool:
    return isinstance(node, Call) and bool(app.query_at(node))
