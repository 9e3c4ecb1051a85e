"""Fitting values for fields. A text carries a mark, a word used nowhere else, by which it is found when read back."""

import random
import re
import string
import uuid
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from pydantic import JsonValue

from vetrepo.knowledge import Schema, Words, load

_MARK = re.compile(r"vrq[a-z]{5}", re.IGNORECASE)
_NUMBERS = ("integer", "number", "range")


@dataclass(frozen=True)
class Field:
    name: str
    type: str = ""  # as JSON Schema's `type` or `format`, or as an HTML input's; empty if not known
    is_required: bool | None = None
    choices: tuple[JsonValue, ...] = ()
    minimum: float | None = None  # of a number's value, or of a text's length
    maximum: float | None = None
    fields: tuple["Field", ...] = ()  # of an object; an array has one, for its items
    refers_to: str = ""  # the kind of record whose id it takes
    refusals: int = 0  # of its value, each of which moves on to another way of writing it


class _Entry(Schema):
    types: Words = ()
    names: Words = ()
    both: bool = False  # the type and the name must fit
    value: JsonValue
    others: tuple[JsonValue, ...] = ()
    called: Words = ()


class _Values(Schema):
    entries: tuple[_Entry, ...]


def new_mark() -> str:
    return "vrq" + "".join(random.choices(string.ascii_lowercase, k=5))


def marks_in(value: object) -> list[str]:
    return list(dict.fromkeys(it.lower() for it in _MARK.findall(str(value))))


def with_new_marks(text: str) -> str:
    """So that the same steps make other accounts and records."""
    new = defaultdict[str, str](new_mark)
    return _MARK.sub(lambda it: it[0][0] + new[it[0].lower()][1:], text)


def plain(name: str) -> str:
    """`confirmPassword`, `confirm_password` and `user[confirm-password]` are one name."""
    return re.sub(r"[\W_]", "", re.split(r"[\[.]", name.rstrip("[]"))[-1].lower())


def is_named(name: str, patterns: tuple[str, ...]) -> bool:
    return _is_among(plain(name), patterns)


@lru_cache(maxsize=20_000)
def _is_among(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, it) for it in patterns)


def value_for(field: Field, mark: str = "") -> JsonValue:
    """Give the fields of one form the same mark where they must agree, as an address and its confirmation must."""
    if field.choices:
        return field.choices[0]
    if field.type == "object":
        return {it.name: value_for(it, mark) for it in field.fields}
    if field.type == "array":
        item = value_for(field.fields[0], mark) if field.fields else mark or new_mark()
        return item if isinstance(item, list) else [item]
    entry = _entry(field.name, plain(field.type))
    value = _filled((entry.value, *entry.others)[: field.refusals + 1][-1], mark or new_mark())
    if isinstance(value, bool) or (isinstance(value, list) and not field.type):
        return value
    if isinstance(value, int | float) and field.type in ("", *_NUMBERS):
        value = max(value, field.minimum) if field.minimum is not None else value
        value = min(value, field.maximum) if field.maximum is not None else value
        return int(value) if field.type == "integer" or value == int(value) else value
    return _sized(str(value[0] if isinstance(value, list) else value), field)


def written_otherwise(field: Field, refusal: str) -> Field:
    """A telephone number, say, as another country writes it."""
    entry = _entry(field.name, plain(field.type))
    is_meant = any(it in refusal.lower() for it in (field.name.lower(), *entry.called))
    return replace(field, refusals=field.refusals + 1) if is_meant and field.refusals < len(entry.others) else field


def is_familiar(field: Field) -> bool:
    """Whether its name tells what to enter."""
    return _entry(field.name, "").names != ("*",) or is_named(field.name, ("*name", "title"))


@cache
def _entry(name: str, kind: str) -> _Entry:
    entries = load(_Values, "values.yaml").entries
    named = [it for it in entries if is_named(name, it.names) and (not it.both or kind in it.types)]
    if kind in _NUMBERS:
        named = [it for it in named if type(it.value) in (int, float)]
    typed = [it for it in entries if kind in it.types and (not it.both or it in named)]
    return (named + typed if kind in _NUMBERS else typed + named)[0]


def _filled(value: JsonValue, mark: str) -> JsonValue:
    if isinstance(value, list):
        return [_filled(it, mark) for it in value]
    if not isinstance(value, str):
        return value
    day = date.today() + timedelta(30)
    days = {"today": date.today(), "date": day, "later": day + timedelta(2)}
    return value.format(mark=mark, Mark=mark.title(), uuid=uuid.uuid4(), digits=random.randint(100, 199), **days)


def _sized(text: str, field: Field) -> str:
    if field.maximum is not None and len(text) > field.maximum:
        text = (marks_in(text) or [text])[0][: int(field.maximum)]
    return text.ljust(min(int(field.minimum or 0), 2000), "x")
