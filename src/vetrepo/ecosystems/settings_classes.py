"""The variables that Pydantic's settings classes read: one for each field."""

from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.code.facts import Binding, Call, Class, CodeFacts, Literal, Node, string


class Setting(NamedTuple):
    name: str
    path: str
    annotation: str
    is_required: bool
    is_none: bool  # if it is not set
    choices: tuple[str, ...]  # where its type lists them


def settings_in(facts: CodeFacts) -> Iterator[Setting]:
    for found in (each for each in facts.all(Class) if each.extends("*BaseSettings")):
        options = (call.option("env_prefix") for call in found.find(Call))
        prefixes = (*options, *(each.value for each in found.find(Binding) if each.name == "env_prefix"))
        prefix = next(filter(None, map(string, prefixes)), "")
        for name, field in found.fields.items():
            if field.annotation and not name.startswith(("_", "model_")) and not _is_a_group(field.annotation):
                default, alias = _default_and_alias(field.value)
                is_none = isinstance(default, Literal) and default.value is None
                is_required = default is None or default.text == "..."
                spelled = alias or f"{prefix}{name}".upper()
                yield Setting(
                    spelled, found.file.path, field.annotation.text, is_required, is_none, _choices(field.annotation)
                )


def _is_a_group(annotation: Node) -> bool:
    """Of further settings, which no single value can stand in for."""
    return isinstance(kind := annotation.origin, Class) and kind.extends("*BaseModel", "*BaseSettings")


def _choices(annotation: Node) -> tuple[str, ...]:
    kind = annotation.origin
    is_listed = kind.extends("enum.*") if isinstance(kind, Class) else kind.matches("typing*.Literal*")
    values = [it.value for it in kind.fields.values()] if isinstance(kind, Class) else [*kind.find(Literal)]
    return tuple(filter(None, map(string, values))) if is_listed else ()


def _default_and_alias(value: Node | None) -> tuple[Node | None, str | None]:
    if not (isinstance(value, Call) and value.name == "Field"):
        return value, None
    aliases = (string(value.option(key)) for key in ("env", "alias", "validation_alias"))
    return value.argument(0, "default") or value.option("default_factory"), next(filter(None, aliases), None)
