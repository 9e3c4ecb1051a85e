"""The fields that a validator, a form class or a column declares, whichever library it is written for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vetrepo.application import Application, Column, Table
from vetrepo.application.names import at, class_of
from vetrepo.code.facts import (
    Array,
    Attribute,
    Call,
    Class,
    Function,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Subscript,
    constant,
    entries,
    items,
    string,
)
from vetrepo.use.operations.fields import Fields, from_schema, merged, nested, with_members
from vetrepo.use.values import Field, is_named, plain
from vetrepo.use.words import words

_DEEPEST = 4
_BESIDE_A_BODY = {"query", "querystring", "params", "headers", "response", "tags", "summary", "security", "description"}


class Validators:
    def __init__(self, application: Application) -> None:
        self._application = application

    def body_in(self, node: Node) -> Fields:
        """A validator may describe the whole request, of which the body is a part."""
        body = node.member("body") if isinstance(node.origin, Object) else None
        fields = self._members(body or node, 0)
        inner = next((it.fields for it in fields if it.name == "body" and it.type == "object"), ())
        return inner if inner and {it.name for it in fields} <= {"body", *_BESIDE_A_BODY} else fields

    def of_table(self, table: Table) -> Fields:
        return tuple(filter(None, map(self.of_column, table.columns.values())))

    def of_column(self, column: Column) -> Field | None:
        node = column.node
        declared = [getattr(node, "value", None) or node, getattr(node, "annotation", None)]
        found = self._field(column.name, [*declared, *getattr(node, "decorators", ())], _DEEPEST - 1)
        kind = "array" if column.type.endswith("[]") else _type_among([column.type.partition("(")[0]])
        return found and replace(found, type=found.type or kind, refers_to=column.references or found.refers_to)

    def _members(self, node: Node, depth: int) -> Fields:
        origin = node.origin
        if isinstance(origin, Function):  # what `validate(schema)` returns
            origin = next((it for it in node.trail if isinstance(it, Call)), origin)
        if depth > _DEEPEST:
            return ()
        if (own := class_of(node)) and not _choices_in(own):
            is_a_guard = bool({"use", "canActivate", "intercept", "has_permission"} & set(own.methods))
            return () if is_a_guard or (depth and self._application.table(own.name)) else self._of_class(own, depth)
        if isinstance(origin, Object) and origin.member("properties"):
            schema: Any = constant(origin)
            return from_schema(schema).fields
        found: Fields = ()
        if isinstance(origin, Call):
            name = string(origin.argument(0)) or ""
            if origin.name in ("query", "param") or name in ("query", "param", "header"):
                return ()
            if origin.name == "prop" and name:  # fluent-json-schema
                found = tuple(filter(None, [self._field(name, [origin.argument(1)], depth + 1)]))
                return merged(self._members(origin.receiver, depth) if origin.receiver else (), found)
            if root := next((it for it in origin.chain if isinstance(it, Call) and it.name in ("body", "check")), None):
                *keys, last = (string(root.argument(0)) or "").split(".")  # express-validator
                return (
                    nested(tuple(keys), tuple(filter(None, [self._field(last, [origin], _DEEPEST + 1)])))
                    if last
                    else ()
                )
            for argument in origin.arguments[:1] if is_named(origin.name, words().validators.objects) else ():
                found = tuple(
                    filter(None, (self._field(key, [it], depth + 1) for key, it in entries(argument).items()))
                )
        for inner in _within(origin):
            if isinstance(inner.origin, Object) and (body := inner.member("body")) and not found:
                inner = body
            found = merged(self._members(inner, depth + (inner.origin is not inner)), found)
        return found

    def _of_class(self, own: Class, depth: int) -> Fields:
        lineage = [it for it in reversed(own.lineage) if isinstance(it, Class)]
        declared = {
            name: self._field(name, [it.annotation, it.value, *it.decorators], depth + 1)
            for each in lineage
            for name, it in each.fields.items()
            if not name.startswith("_") and name not in ("model_config", "submit", "default_error_messages")
        }
        model = next(filter(None, map(class_of, at(own, ("Meta.model",)))), None)
        table = self._application.table(model.name) if model else None
        columns = {it.name: it for it in self.of_table(table)} if table else {}
        listed, hidden = (
            [name for it in at(own, (f"Meta.{key}",)) for name in map(string, items(it)) if name]
            for key in ("fields", "read_only_fields")
        )
        known = columns | declared
        return tuple(filter(None, (known.get(it, Field(it)) for it in listed or known if it not in hidden)))

    def _field(self, name: str, declarations: list[Node | None], depth: int) -> Field | None:
        """None if only the server may set it."""
        nodes, known = list(filter(None, declarations)), words().validators
        said = {plain(word): value for it in nodes for word, value in _words(it, 0) if constant(value) is not False}
        if any(is_named(it, known.read_only) for it in said):
            return None

        def given(patterns: tuple[str, ...]) -> Iterator[Node]:
            return (it for word, it in said.items() if it and is_named(word, patterns))

        low, high = (
            next((number for it in given(each) if isinstance(number := constant(it), int | float)), None)
            for each in (known.minimum, known.maximum)
        )
        enumerations = (
            *given(known.choices),
            *(inner for it in nodes for inner in (it, *_within(it)) if class_of(inner)),
        )
        is_required = False if any(is_named(it, known.optional) for it in said) else "required" in said or None
        refers_to = string(said.get("ref")) or (name if any(is_named(it, known.relations) for it in said) else "")
        choices = next(filter(None, map(_choices_in, enumerations)), ())
        found = Field(name, _type_among(list(said)), is_required, choices, low, high, refers_to=refers_to)
        inner = next(filter(None, (self._members(it, depth) for it in nodes)), ())
        return with_members(replace(found, choices=()), inner) if inner and not refers_to else found


def type_of_call(name: str) -> str:
    """What `parseInt(value)` or `value.trim()` takes it for."""
    return _type_among([name])


def _type_among(said: list[str]) -> str:
    types = words().validators.types
    return next((kind for kind, names in types.items() if any(is_named(it, names) for it in said)), "")


def _within(node: Node) -> list[Node]:
    if isinstance(node, Call):
        return [*filter(None, [node.receiver]), *node.arguments]
    if isinstance(node, Subscript):
        return [node.key]
    return node.operands if isinstance(node, Operation) else node.items if isinstance(node, Array) else []


def _words(node: Node, depth: int) -> Iterator[tuple[str, Node | None]]:
    """The names in a declaration, each with what it is given. Those of the fields within it are left out."""
    if depth > 8 or isinstance(node, Function | Literal):
        return
    node = node.origin if isinstance(node, Name) and isinstance(node.origin, Call) else node
    if isinstance(node, Call):
        if node.name == "prop" or is_named(node.name, words().validators.objects):
            return
        is_spread = len(node.arguments) > 1 and is_named(node.name, words().validators.choices)
        yield node.name, node if is_spread else node.argument(0)
        yield from node.keywords.items()
    elif isinstance(node, Object):
        for key, value in entries(node).items():
            yield from _words(value, depth + 1) if key == "type" else [(key, value)]
    elif isinstance(node, Subscript):
        yield node.owner.text.rpartition(".")[2], node.key
    elif isinstance(node, Name | Attribute) or (not node.children and len(node.text) < 20):
        yield node.text.rpartition(".")[2], None
    if isinstance(node, Array) or node.text.endswith("[]"):
        yield "array", None
    if not isinstance(node, Object):
        for inner in (it for it in _within(node) if not (isinstance(node, Call | Subscript) and isinstance(it, Array))):
            yield from _words(inner, depth + 1)


def _choices_in(node: Node) -> tuple[Any, ...]:
    """Of a list, an enumeration, or Django's pairs."""
    origin = node.owner.origin if isinstance(node, Attribute) and node.name == "choices" else node.origin
    own = origin if isinstance(origin, Class) else class_of(node)
    if own:
        is_enumeration = own.extends("enum.*", "*Choices")
        values = [it.value for it in own.fields.values() if it.value] if is_enumeration else []
    elif isinstance(origin, Call):
        values = origin.arguments
    else:
        values = items(node) or list(entries(node).values()) or [node]
    firsts = (constant(next(iter(items(it)), it)) for it in values)
    return tuple(it for it in firsts if isinstance(it, str | int) and it != "")
