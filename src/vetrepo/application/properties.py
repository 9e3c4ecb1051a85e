"""A JVM application's settings, from its `application.properties` or `application.yml`."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase

from vetrepo.markup import parse_yaml

PLACEHOLDER = re.compile(r"\$\{([\w.-]+)(?::([^${}]*))?\}")  # with its default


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
            documents = read(path).replace(": @", ": _").split("\n---")  # the build fills in `@name@`, which is no YAML
            with suppress(ValueError):
                found |= _flat(next(filter(None, (parse_yaml(it, as_written=True) for it in documents)), {}), "")
    return found


def with_defaults(value: str) -> str:
    return PLACEHOLDER.sub(lambda it: it[2] or "", value)


def _flat(value: object, key: str) -> Iterator[tuple[str, str]]:
    if not isinstance(value, dict):
        yield key[1:].lower(), value if isinstance(value, str) else ""
        return
    for name, inner in value.items():
        yield from _flat(inner, f"{key}.{name}")
