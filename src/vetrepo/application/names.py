"""Finding what the knowledge files speak of: names, words and places."""

import re
from collections.abc import Iterator
from functools import cache

from vetrepo.code.facts import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Call,
    Class,
    Each,
    Element,
    Function,
    Node,
    Parameter,
    Subscript,
    items,
    loop_around,
    string,
)


def is_among(name: str, patterns: tuple[str, ...]) -> bool:
    return bool(patterns and _compiled(patterns).fullmatch(name))


def has_word(text: str, words: tuple[str, ...]) -> bool:
    return is_among(text[:200].lower().replace("_", "").replace("-", ""), words)


@cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(it).replace(r"\*", ".*") for it in patterns), re.DOTALL)


def name_of(value: Node) -> str:
    """Its qualified name, called or not."""
    return value.qualified.removesuffix("()")


def is_unknown(value: Node) -> bool:
    return value.qualified.startswith("?") and not isinstance(value.origin, Function)


def class_of(value: Node) -> Class | None:
    """The project's class that it is, or is an instance of."""
    return next(
        (it for it in value.chain[:2] if isinstance(it, Class) and not isinstance(value.origin, Attribute)), None
    )


def named_by(value: Node) -> Node:
    """A setting may give the project's own code by its dotted name."""
    module, _, name = (string(value) or "").rpartition(".")
    file = module and value.file.project.imported(value.file, module)
    return (file.member(name) if file else None) or value


def decorated(node: Node) -> Function | Class | None:
    parent = node.parent
    return parent if isinstance(parent, Function | Class) and node in parent.decorators else None


def at(node: Node, places: tuple[str, ...]) -> list[Node]:
    """The values in these places, as written."""
    found: list[Node] = []
    for place in places:
        values = [node]
        for step in filter(None, place.split(".")):
            values = [it for value in values for it in _step(value, step, is_first=value is node) if it]
        found += values
    return found


def _step(node: Node, step: str, *, is_first: bool) -> list[Node | None]:
    node = node if is_first else node.origin
    if isinstance(node, Element):
        return list(node.content) if step == "*" else [node.attributes.get(step)]
    if isinstance(node, Call):
        if step in ("*", "receiver"):
            return list(node.arguments) if step == "*" else [node.receiver]
        return [node.argument(int(step)) if step.lstrip("-").isdigit() else node.option(step)]
    if isinstance(node, Assignment):  # `settings["key"] = value`
        return [node.value] if isinstance(node.target, Subscript) and string(node.target.key) == step else []
    member = node.keywords.get(step) if isinstance(node, Class) else None
    member = member or node.member(step)
    return [member.value if type(member) is Binding else member]


def flat(values: list[Node], depth: int = 0) -> Iterator[Node]:
    """With each list replaced by its items, and a loop's variable by all that it may be."""
    for value in values:
        origin = value.origin
        inner = items(origin.collection if isinstance(origin, Each) else value)
        if (inner or isinstance(origin, Array)) and depth < 4:
            yield from flat(inner, depth + 1)
        else:
            yield value


def rows_around(call: Node) -> list[Node]:
    """The items of the list that a loop around it goes through."""
    loop = loop_around(call)
    return items(loop.receiver if isinstance(loop, Call) else loop and loop.collection)


def in_row(value: Node, row: Node | None) -> Node:
    """What the loop's variable, or a member of it, is for this item."""
    origin = value.origin
    if row and isinstance(origin, Attribute) and isinstance(origin.owner.origin, Each | Parameter):
        return row.member(origin.name) or value
    is_the_item = isinstance(origin, Each) or (isinstance(origin, Parameter) and not origin.function.name)  # type: ignore[union-attr]
    return row if row and is_the_item else value
