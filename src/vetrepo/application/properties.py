"""A JVM application's settings, from its `application.properties` or `application.yml`."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase

import yaml

PLACEHOLDER = re.compile(r"\$\{([\w.-]+)(?::([^${}]*))?\}")  # with its default

_MOST_KEYS = 2000


def properties(paths: Iterable[str], read: Callable[[str], str], profile: str = "") -> dict[str, str]:
    """Those that always hold, or else those that a profile adds. Keys are in lower case, and values as written."""
    found: dict[str, str] = {}
    stem = f"*src/main/resources/*application{f'-{profile}' if profile else ''}"
    for path in sorted(paths, reverse=True):
        if fnmatchcase(path, f"{stem}.properties"):
            lines = (line.strip().partition("=") for line in read(path).splitlines())
            found |= {
                key.strip().lower(): value.strip() for key, is_set, value in lines if is_set and key[:1] not in "#!"
            }
        elif fnmatchcase(path, f"{stem}.y*ml"):
            with suppress(yaml.YAMLError, RecursionError):  # `@name@` is filled in by the build, and is no YAML
                first = next(yaml.load_all(read(path).replace(": @", ": _"), yaml.BaseLoader), None)
                found |= dict(pair for pair, _ in zip(_flat(first, ""), range(_MOST_KEYS), strict=False))
    return found


def with_defaults(value: str) -> str:
    return PLACEHOLDER.sub(lambda it: it[2] or "", value)


def _flat(value: object, key: str) -> Iterator[tuple[str, str]]:
    if not isinstance(value, dict) or not value:
        yield key[1:].lower(), value if isinstance(value, str) else ""
        return
    for name, inner in value.items():
        yield from _flat(inner, f"{key}.{name}")
