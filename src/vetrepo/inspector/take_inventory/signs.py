"""Where a project shows the signs of a service, a tool or a generator, in whatever language it is written."""

import re
from collections.abc import Iterator
from functools import cached_property

from vetrepo.application.names import is_among
from vetrepo.checks import Codebase
from vetrepo.code.facts import Node
from vetrepo.documents.readme import NAMES
from vetrepo.knowledge.inventory import known
from vetrepo.knowledge.schema import Library, Recognised
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.text import line_at

_HOST = re.compile(r"(?://|@|['\"`=]|: )((?:[a-z0-9{}-]{1,63}\.){1,6}[a-z]{2,12})(?![\w.(@-])")
_VARIABLE = re.compile(r"\b[A-Z][A-Z0-9]{0,30}(?:_[A-Z0-9]{1,30}){1,8}\b")
_COMMENTS = ("#", "//", "*", "/*", "<!--", "--")
_SPACING = b" \t\n'\"`"
_LARGEST, _MOST_FILES = 200_000, 4000  # bytes
_READ_IN_DEPTH = ("python", "node")


def place_of(node: Node) -> Location:
    return Location(path=node.file.path, line=node.line)


class Signs:
    def __init__(self, code: Codebase) -> None:
        self._code = code

    def declared(self, library: Library) -> list[Dependency]:
        dependencies = (it for part in self._code.declared.values() for it in part.dependencies)
        return [it for it in dependencies if is_among(it.name.lower(), library.packages)]

    def of(self, thing: Recognised) -> Iterator[Location]:
        """In its own files. A package counts where it is used, since many are declared and forgotten."""
        yield from (place_of(it.node) for it in self._code.app.services if it.service is thing)
        yield from (it.location for it in self._loaded_otherwise if is_among(it.name.lower(), thing.packages))
        yield from (place for host, place in self._hosts.items() if is_among(host, thing.hosts))
        yield from (place_of(it.node) for it in self._code.app.settings if is_among(it.name, thing.variables))
        if thing.markers:
            yield from (Location(path=it) for it in self._paths if is_among(it, thing.markers))
        for piece in thing.spelled:
            yield from (Location(path=path) for path, text in self._unspaced.items() if piece.encode() in text)

    def in_readme(self, thing: Recognised) -> Iterator[Location]:
        for path in (it for it in self._code.documents if it.lower() in NAMES):
            text = self._code.documents[path]
            yield from (Location(path=path, line=line_at(text, text.index(it))) for it in thing.said if it in text)
            yield from (place for host, place in _hosts_in({path: text}).items() if is_among(host, thing.hosts))

    @cached_property
    def variables(self) -> list[str]:
        """Those that its code reads, and those that its `.env` files name."""
        listed = (text for path, text in self._texts.items() if ".env" in path)
        names = (name for text in listed for line in text.split("\n") if (name := _VARIABLE.match(line)))
        return sorted({*(it.name for it in self._code.app.settings), *(it[0] for it in names)})

    @cached_property
    def _loaded_otherwise(self) -> list[Dependency]:
        """Named in a setting, or of a language whose imports we do not follow."""
        settings = "".join(text for path, text in self._texts.items() if "config." in path or "settings" in path)
        return [
            it
            for project, part in self._code.declared.items()
            for it in part.dependencies
            if it.runtime
            and (project.ecosystem not in _READ_IN_DEPTH or f'"{it.name}"' in settings or f"'{it.name}'" in settings)
        ]

    @cached_property
    def _paths(self) -> list[str]:
        aside = (Role.VENDORED, Role.EXAMPLE, Role.TEST)
        return [it.path for it in self._code.snapshot.files if it.role not in aside and it.path.count("/") < 4]

    @cached_property
    def _texts(self) -> dict[str, str]:
        """Code, templates and settings, without the lines that are comments."""
        snapshot, stock = self._code.snapshot, known().stock_files
        files = (it for it in snapshot.files if it.role in (Role.PRODUCT, Role.CONFIG) and it.size < _LARGEST)
        files = (it for it in files if not it.path.endswith((".po", ".pot")))  # translations
        paths = sorted((it.path for it in files if not is_among(it.path, stock)), key=lambda it: it.count("/"))
        return {
            path: "\n".join(
                "" if it.lstrip().startswith(_COMMENTS) else it for it in snapshot.read_text(path).split("\n")
            )
            for path in paths[:_MOST_FILES]
        }

    @cached_property
    def _unspaced(self) -> dict[str, bytes]:
        return {path: text.encode().lower().translate(None, _SPACING) for path, text in self._texts.items()}

    @cached_property
    def _hosts(self) -> dict[str, Location]:
        return _hosts_in(self._texts)


def _hosts_in(texts: dict[str, str]) -> dict[str, Location]:
    found: dict[str, Location] = {}
    for path, text in texts.items():
        for match in _HOST.finditer(text):
            if match[1] not in found and not is_among(match[1], known().stock_hosts):
                found[match[1]] = Location(path=path, line=line_at(text, match.start()))
    return found
