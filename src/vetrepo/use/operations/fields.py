"""The fields of a body, as a tree."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pydantic import JsonValue

from vetrepo.use.places import Keys
from vetrepo.use.values import Field, plain

Fields = tuple[Field, ...]


def leaves(fields: Fields, keys: Keys = ()) -> Iterator[tuple[Keys, Field]]:
    """A list of plain values is one leaf."""
    for it in fields:
        if inner := members(it):
            yield from leaves(inner, (*keys, it.name))
        else:
            yield (*keys, it.name), it


def members(field: Field) -> Fields:
    """Of an object, or of each object in a list."""
    return field.fields[0].fields if field.type == "array" and field.fields else field.fields


def with_members(field: Field, fields: Fields) -> Field:
    if field.type == "array":
        return replace(field, fields=(Field("", "object", fields=fields),))
    return replace(field, type="object", fields=fields, refers_to="")


def nested(keys: Keys, fields: Fields) -> Fields:
    """The fields within these keys, where `*` is any item of a list."""
    for key in reversed(keys):
        is_list = bool(fields) and fields[0].name == "*"
        inner = (replace(fields[0], name=""),) if is_list else fields
        fields = (Field(key, "array" if is_list else "object" if fields else "", fields=inner),)
    return fields


def merged(first: Fields, second: Fields) -> Fields:
    """What the first says of a field stands."""
    found = {it.name: it for it in first}
    for it in second:
        own = found.setdefault(it.name, it)
        if own is not it and members(it):
            found[it.name] = with_members(own if own.type else it, merged(members(own), members(it)))
        elif own is not it and not members(own):
            found[it.name] = filled_in(own, it)
    return tuple(found.values())


def filled_in(field: Field, other: Field) -> Field:
    gaps = {name: it for name, it in vars(other).items() if getattr(field, name) in (None, "", ())}
    return replace(field, **gaps)


def changed(fields: Fields, change: Callable[[Field], Field | None]) -> Fields:
    """With each leaf changed, or dropped for None."""
    found = (with_members(it, changed(members(it), change)) if members(it) else change(it) for it in fields)
    return tuple(new for old, new in zip(fields, found, strict=True) if new and (members(new) or not members(old)))


def envelope(fields: Fields) -> Keys:
    """The one key that holds all the others, if there is one."""
    return (fields[0].name,) if len(fields) == 1 and fields[0].type == "object" else ()


def named(fields: Fields, name: str) -> Field | None:
    return next((it for _, it in leaves(fields) if plain(it.name) == plain(name)), None)


def from_schema(schema: JsonValue, document: JsonValue = None, name: str = "", depth: int = 0) -> Field:
    """A JSON Schema's. References are looked up in the document."""
    given = resolved(schema, document)
    for alternative in _listed(given, "allOf") or _listed(given, "anyOf")[:1] or _listed(given, "oneOf")[:1]:
        inner = resolved(alternative, document)
        given = inner | given | {"properties": mapping(inner.get("properties")) | mapping(given.get("properties"))}
        given["required"] = _listed(inner, "required") + _listed(given, "required")
    kind = next(iter(_listed(given, "type")), given.get("type"))
    fields: Fields = ()
    if depth < 4 and kind == "array":
        fields = (from_schema(given.get("items"), document, name, depth + 1),)
    elif depth < 4:
        fields = tuple(
            replace(from_schema(it, document, key, depth + 1), is_required=key in _listed(given, "required"))
            for key, it in mapping(given.get("properties")).items()
            if not mapping(it).get("readOnly")
        )
    kind = "object" if fields and kind != "array" else given.get("format", kind) if kind == "string" else kind
    low, high = (_number(given, *it) for it in (("minimum", "minLength"), ("maximum", "maxLength")))
    choices = _listed(given, "enum") or ([given["const"]] if "const" in given else [])
    return Field(name, "file" if kind == "binary" else str(kind or ""), None, tuple(choices), low, high, fields)


def resolved(value: JsonValue, document: JsonValue) -> dict[str, JsonValue]:
    if isinstance(reference := mapping(value).get("$ref"), str):
        value = document
        for key in reference.split("/")[1:]:
            value = mapping(value).get(key)
    return mapping(value)


def mapping(value: JsonValue) -> dict[str, JsonValue]:
    return value if isinstance(value, dict) else {}


def _listed(given: dict[str, JsonValue], key: str) -> list[JsonValue]:
    return value if isinstance(value := given.get(key), list) else []


def _number(given: dict[str, JsonValue], *keys: str) -> float | None:
    return next((it for key in keys if isinstance(it := given.get(key), int | float)), None)
