"""What an application is made of. Each thing keeps the node of the code that it was read from."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from vetrepo.application.columns import column_words, is_personal, is_secret
from vetrepo.application.names import class_of, has_word
from vetrepo.application.paths import template
from vetrepo.code.facts import Call, Class, Function, Node, reached
from vetrepo.knowledge.schema import Framework, Kind, Orm, Place, Service

READING_METHODS = ("GET", "HEAD", "OPTIONS")
METHODS = (*READING_METHODS, "POST", "PUT", "PATCH", "DELETE")


@dataclass(frozen=True)
class Part:
    folder: str  # `.` is the root
    packages: frozenset[str] = frozenset()  # that it declares


class Access(StrEnum):
    GUARDED = "guarded"
    OPEN = "open"
    UNKNOWN = "unknown"  # something on the way may check the caller


@dataclass(frozen=True)
class Guard:
    node: Node
    is_certain: bool


@dataclass(eq=False)
class Route:
    framework: Framework
    method: str  # or `ANY`
    path: str  # in full, with parameters as the framework spells them
    node: Node
    handler: Function | None
    view: Class | None = None
    hooks: tuple[Function, ...] = ()  # the view's other methods
    middleware: tuple[Node, ...] = ()  # the outermost first
    guards: tuple[Guard, ...] = ()
    built_in: Kind | None = None  # what the library's own handler does
    is_complete: bool = True  # it was followed up to the app, and every piece of its path is known
    is_served: bool = True

    @cached_property
    def template(self) -> str:
        return template(self.path)

    @cached_property
    def functions(self) -> list[Function]:
        starts = filter(None, (self.handler, *self.hooks, *self.serializing))
        return list(dict.fromkeys(function for start in starts for function in reached(start)))

    @cached_property
    def serializing(self) -> list[Function]:
        """The methods that the framework runs, of the serializers that take in its body."""
        calls = [it for it in (self.handler.calls if self.handler else ()) if "data" in it.keywords]
        made: list[Node | None] = [*calls]
        if self.view and (not self.handler or any(it.name in ("get_serializer", "serializer_class") for it in calls)):
            made.append(self.view.member("serializer_class"))
        saving = {"POST": "create", "PUT": "update", "PATCH": "update"}.get(self.method)
        classes = filter(None, (class_of(it) for it in made if it and saving))
        return [it for each in classes for name, it in each.methods.items() if name in ("validate", "save", saving)]

    @property
    def access(self) -> Access:
        if any(guard.is_certain for guard in self.guards):
            return Access.GUARDED
        return Access.UNKNOWN if self.guards else Access.OPEN


@dataclass(frozen=True)
class Input:
    place: Place
    name: str  # empty for the whole
    node: Node
    validator: Node | None


@dataclass(frozen=True)
class Sink:
    kind: str
    call: Call
    value: Node


@dataclass(frozen=True, eq=False)
class Page:
    framework: Framework
    path: str
    file: str
    node: Node


@dataclass(frozen=True)
class Request:
    method: str
    url: str  # with `{}` for what is not known
    node: Call
    is_internal: bool  # it names no host but this machine
    routes: tuple[Route, ...]  # that may answer it


@dataclass(frozen=True)
class Column:
    name: str
    type: str = ""
    is_primary: bool = False
    is_unique: bool = False
    is_indexed: bool = False
    references: str = ""
    node: Node | None = None
    default: str = ""  # where SQL gives a text or a number

    @property
    def refers_to_a_user(self) -> bool:
        return has_word(self.references, ("*user", "*users"))


@dataclass(frozen=True)
class Policy:
    name: str
    path: str
    line: int
    command: str = "ALL"  # or `SELECT`, `INSERT`, `UPDATE` or `DELETE`
    roles: tuple[str, ...] = ("public",)
    using: str = ""  # the condition on the rows that are there, in SQL
    check: str = ""  # and on those that are written
    is_restrictive: bool = False


@dataclass(eq=False)
class Table:
    name: str
    orm: str
    path: str
    line: int
    node: Node | None = None  # None in SQL and in a schema file
    names: set[str] = field(default_factory=set)  # all its spellings, in lower case
    columns: dict[str, Column] = field(default_factory=dict)
    row_security: bool | None = None  # None unless SQL declares it in the public schema, and we could tell
    is_used_in_sql: bool = False  # by a function or a view
    policies: list[Policy] = field(default_factory=list)
    granted: dict[tuple[str, str], set[str]] = field(default_factory=dict)  # by role and command, if not every column
    is_access_known: bool = True  # False once SQL that is built from text may have changed its policies or grants

    @property
    def personal(self) -> list[str]:
        """The columns that hold personal data, with people's names."""
        return [it for it in self._values if is_personal(it, self.name) or has_word(it, column_words().names)]

    @property
    def secrets(self) -> list[str]:
        return [it for it in self._values if is_secret(it)]

    @property
    def _values(self) -> list[str]:
        return [it.name for it in self.columns.values() if not it.references and "bool" not in it.type.lower()]


@dataclass(frozen=True, eq=False)
class Query:
    orm: Orm
    kind: Kind
    node: Call  # the outermost of a chain
    verbs: tuple[str, ...]
    table_name: str = ""
    table: Table | None = None
    columns: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class ServiceUse:
    service: Service
    node: Node
