from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import is_self_contained, sized, stored
from vetrepo.code.facts import (
    Array,
    Attribute,
    Call,
    Element,
    If,
    Node,
    Operation,
    Subscript,
    Template,
    constant,
    upstream,
)


def find(code: Codebase) -> Iterator[Seen]:
    for value in (it for name, it in code.view(stored) if name == "id" and is_self_contained(code)):
        made = (it.node for it in upstream(value, _is_more_than_counting))
        counted = next(filter(None, map(sized, made)), None)
        if (
            counted
            and not value.file.all(Element)
            and not (isinstance(counted.origin, Array) and counted.origin.function)
        ):  # made anew each time
            yield at(value, counted.text)


def _is_more_than_counting(node: Node) -> bool:
    if isinstance(node, Call):
        return node.name not in ("str", "String", "len") and not node.target
    if isinstance(node, Operation):
        return node.operator != "+" or constant(node.operands[-1]) != 1
    return isinstance(node, Subscript | Template | If) or (isinstance(node, Attribute) and not sized(node))
