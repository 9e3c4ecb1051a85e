"""Finds a value in an answer by its place: `json:posts.*.id`, `header:authorization` or `link:/posts/{}/edit`."""

import re
from collections.abc import Iterator

from pydantic import JsonValue

from vetrepo.use.visit import Answer

Keys = tuple[str, ...]


def value_at(answer: Answer, place: str, about: str = "") -> JsonValue:
    """None if it is not there."""
    kind, _, where = place.partition(":")
    if kind == "header":
        return answer.headers.get(where)
    if kind == "link":
        pattern = re.compile(re.escape(where.rstrip("/")).replace(r"\{\}", "([^/?]+)") + r"/?(?:\?|$)")
        links = answer.document.links_near(about) if about else [it.path for it in answer.document.links]
        found = (it for link in (answer.path, *links) if (it := pattern.match(link)))
        return next((it[it.lastindex or 0] for it in found), None)
    value = answer.data
    for key in filter(None, where.split(".")):
        if isinstance(value, list):
            items = [it for it in value if about.lower() in str(it).lower()] if key == "*" else value
            value = next(iter(items[int(key) if key.isdecimal() else 0 :]), None)
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value


def is_same(seen: JsonValue, sent: JsonValue) -> bool:
    """A database may give back 25 as `"25.00"`."""
    first, second = (re.sub(r"\.0+$", "", str(it).lower()) for it in (seen, sent))
    return first == second


def place_of(keys: Keys) -> str:
    return "json:" + ".".join(keys)


def walk(value: JsonValue, keys: Keys = ()) -> Iterator[tuple[Keys, JsonValue]]:
    """The value and all that it holds, each with its keys, where `*` is any item of a list."""
    yield keys, value
    if len(keys) < 8 and isinstance(value, dict | list):
        for key, it in value.items() if isinstance(value, dict) else (("*", it) for it in value[:200]):
            yield from walk(it, (*keys, key))
