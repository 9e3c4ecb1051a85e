"""A project's paths and manifests, indexed for the questions that imports ask."""

import json
import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")

_LARGEST_COMMENTED = 50_000  # characters: json5 is slow


class Project:
    def __init__(self, name: str, paths: Collection[str], read: Callable[[str], str] | None = None) -> None:
        """`paths` are what an import may mean. `read` gives the text of any file, or nothing if it is not there."""
        self.name = name  # of its folder, which may itself be a Python package
        self.paths = frozenset(paths)
        self.read = read or (lambda _path: "")
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._documents: dict[str, object] = {}
        self._tables: dict[object, Any] = {}
        for path in sorted(paths):
            self._by_name[_short_name(path)].append(path)

    def first(self, candidates: Iterable[str]) -> str | None:
        return next(filter(self.paths.__contains__, map(posixpath.normpath, candidates)), None)

    def ending_in(self, tail: str) -> Iterator[tuple[str, str]]:
        """Each file whose path ends in `tail`, after the part before it, which is empty or ends in a slash."""
        for path in self._by_name.get(_short_name(tail), ()):
            if path == tail or path.endswith(f"/{tail}"):
                yield path[: -len(tail)], path

    @cached_property
    def folders(self) -> dict[str, list[str]]:
        """The files that lie directly in each."""
        found: dict[str, list[str]] = {folder: [] for path in sorted(self.paths) for folder in folders_above(path)}
        for path in sorted(self.paths):
            found[posixpath.dirname(path)].append(path)
        return found

    def every(self, name: str) -> Iterator[tuple[str, str]]:
        """The folder and the text of each file of this name that has code beside or below it."""
        return ((folder, text) for folder in self.folders if (text := self.read(posixpath.join(folder, name))))

    def setting(self, folder: str, name: str, *keys: str) -> object:
        """A value in a JSON or TOML file. None where the file is missing or broken, or lacks it."""
        if (path := posixpath.normpath(posixpath.join(folder, name))) not in self._documents:
            self._documents[path] = _parsed(path, self.read(path))
        value = self._documents[path]
        for key in keys:
            value = mapping(value).get(key)
        return value

    def table(self, build: Callable[..., T], *arguments: str) -> T:
        """What `build` makes of the project, made once."""
        if (key := (build, arguments)) not in self._tables:
            self._tables[key] = build(self, *arguments)
        return self._tables[key]  # type: ignore[no-any-return]


def nearest(paths: Iterable[str], importer: str) -> str | None:
    """Of several sub-projects with the same module, the importer means its own."""
    if len(found := list(paths)) < 2:
        return found[0] if found else None
    return max(found, key=lambda path: (len(posixpath.commonpath([path, importer])), -len(path)))


def folders_above(path: str) -> Iterator[str]:
    while path:
        path = path.rpartition("/")[0]
        yield path


def mapping(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def strings(value: object) -> list[str]:
    """The one string, or those in a list."""
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _short_name(path: str) -> str:
    folder, _, name = path.rpartition("/")
    return folder.rpartition("/")[2] if name == "__init__.py" else name


def _parsed(path: str, text: str) -> object:
    if not text:
        return None
    import json5  # not at the top, where `scan` would wait for them

    from vetrepo.markup import parse_toml

    try:
        if path.endswith(("package.json", "composer.json")):
            return json.loads(text)
        return parse_toml(text) if path.endswith(".toml") else json5.loads(text[:_LARGEST_COMMENTED])
    except (ValueError, RecursionError):
        return None
