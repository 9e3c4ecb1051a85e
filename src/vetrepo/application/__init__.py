"""The application model: what a project serves, stores, reads and calls, from code facts and knowledge files."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, TypeVar

from vetrepo.application.endpoints import Endpoint, endpoints_in
from vetrepo.application.inputs import Inputs
from vetrepo.application.model import (
    Access,
    Column,
    Guard,
    Input,
    Page,
    Part,
    Policy,
    Query,
    Request,
    Route,
    ServiceUse,
    Sink,
    Table,
)
from vetrepo.application.names import is_among
from vetrepo.application.paths import fits
from vetrepo.application.queries import Queries, seeming_kind, sql_calls, statement_of, takes_sql_text, written_sql
from vetrepo.application.requests import find_requests
from vetrepo.application.routes import Routes
from vetrepo.application.sql_files import schema_files
from vetrepo.application.tables import declared_tables, outermost
from vetrepo.code.facts import (
    LANGUAGES,
    Call,
    Class,
    CodeFacts,
    EnvironmentRead,
    Function,
    Import,
    Name,
    Node,
    environment_reads,
)
from vetrepo.knowledge import schema
from vetrepo.knowledge.schema import Framework, Kind, Library, Orm, Place

if TYPE_CHECKING:
    from vetrepo.application.migrations import Migrated

__all__ = [
    "Access",
    "Application",
    "Column",
    "Endpoint",
    "Guard",
    "Input",
    "Kind",
    "Page",
    "Part",
    "Place",
    "Policy",
    "Query",
    "Request",
    "Route",
    "ServiceUse",
    "Sink",
    "Table",
]

L = TypeVar("L", bound=Library)


class Application:
    """Each answer is worked out when it is first asked for."""

    languages: ClassVar[tuple[str, ...]] = LANGUAGES

    def __init__(
        self,
        facts: CodeFacts,
        paths: Collection[str],
        read: Callable[[str], str],
        parts: Sequence[Part] = (),
        unparsed: Collection[str] = (),
    ) -> None:
        """`paths` also has what is not code, such as migrations. A parser may crash on what is `unparsed`."""
        self._unparsed = unparsed
        self.facts, self._paths, self._read = facts, paths, read
        packages = defaultdict[str, frozenset[str]](frozenset, {".": frozenset()})
        for part in parts:
            packages[part.folder] |= part.packages
        self.parts = [Part(folder, packages[folder]) for folder in sorted(packages, key=lambda it: -len(it.strip(".")))]

    @classmethod
    def of(cls, texts: Mapping[str, str], parts: Sequence[Part] = ()) -> "Application":
        return cls(CodeFacts(texts, languages=cls.languages), texts, texts.__getitem__, parts)

    def texts(self, *patterns: str) -> list[str]:
        """Of the files with such paths, also those that are generated or are no code."""
        return [self._read(it) for it in self._paths if is_among(it, patterns)]

    def part_of(self, path: str) -> Part:
        return next(it for it in self.parts if it.folder == "." or path.startswith(f"{it.folder}/"))

    @cached_property
    def frameworks(self) -> list[Framework]:
        names = {it.name for it in self._frameworks}
        return [it for it in self._frameworks if it.kind != "built_in" and it.part_of not in names]

    @cached_property
    def orms(self) -> list[Orm]:
        return self._in_use([it for it in schema.orms() if it.language in self.languages], self.parts)

    @property
    def routes(self) -> list[Route]:
        return self._routes.routes

    @cached_property
    def endpoints(self) -> list[Endpoint]:
        """The routes in other languages than Python and JavaScript."""
        found = []
        for part in self.parts:
            if frameworks := [it for it in self._in_use(self._frameworks, [part]) if it.routing]:
                paths = [it for it in self._paths if it not in self._unparsed and self.part_of(it) == part]
                found += endpoints_in(paths, self._read, frameworks)
        return found

    @property
    def actions(self) -> list[Route]:
        """Functions that a framework lets pages call. They have no address, so each one's name stands for its path."""
        return self._routes.actions

    @property
    def servers(self) -> list[Node]:
        """Where each app is made."""
        return self._routes.servers

    @property
    def pages(self) -> list[Page]:
        return self._routes.pages

    @property
    def knows_all_routes(self) -> bool:
        return self._reads_every_server and not self._routes.unread_prefixes

    def knows_routes_at(self, path: str) -> bool:
        """Whether nothing but the routes that we know of can answer there."""
        return self._reads_every_server and not any(
            fits(it, path, is_prefix=True) for it in self._routes.unread_prefixes
        )

    def routes_through(self, node: Node) -> list[Route]:
        functions = (it for it in (node, *node.ancestors()) if isinstance(it, Function))
        return list(dict.fromkeys(route for it in functions for route in self._routes_by_function.get(it, ())))

    def writes(self, route: Route) -> set[Kind]:
        calls = (call for function in route.functions for call in function.calls)
        kinds = (query.kind if (query := self.query_at(call)) else seeming_kind(call) for call in calls)
        return {kind for kind in (route.built_in, *kinds) if kind} - {Kind.READ}

    def inputs(self, route: Route) -> list[Input]:
        return list(dict.fromkeys(self._inputs.of(route)))

    def input_at(self, node: Node) -> Place | None:
        return self._inputs.place_at(node)

    def role_of(self, node: Node) -> str:
        """`request.body` or `response.status().json`, whatever a handler calls its parameters."""
        return self._inputs.role_of(node)

    def sinks(self, kind: str) -> list[Sink]:
        sql = [call for _, call in sql_calls(self.facts, self.orms) if takes_sql_text(call)] if kind == "sql" else []
        return [*self._inputs.sinks(kind), *(Sink(kind, it, statement_of(it)) for it in sql)]

    @cached_property
    def tables(self) -> list[Table]:
        """One that both a model and a migration declare is listed once, as the model."""
        found = [table for orm in self.orms for table in declared_tables(self.facts, orm)]
        if not self._sql and not any(it.endswith((".sql", ".prisma")) for it in self._paths):
            return found
        from vetrepo.application.schemas import prisma_tables

        for path in sorted(it for it in self._paths if it.endswith(".prisma")):
            found += prisma_tables(self._read(path), path)
        in_sql = dict(self.migrated.tables)
        for table in found:
            for twin in filter(None, [in_sql.pop(name, None) for name in sorted(table.names)]):
                table.row_security, table.policies = twin.row_security, twin.policies
        return [*found, *in_sql.values()]

    @cached_property
    def migrated(self) -> "Migrated":
        """The database as its SQL files, and then the SQL in its code, would leave it."""
        from vetrepo.application.migrations import Migrated  # sqlglot is slow to import

        found = Migrated.of(schema_files(self._paths, self._read), self._read)
        for _, call, text in (it for it in self._sql if it[2].lower().startswith(("create", "alter"))):
            found.apply(text, call.file.path, call.line)
        return found

    def table(self, name: str) -> Table | None:
        return next((it for it in self.tables if name.lower() in it.names), None)

    def is_used(self, table: Table) -> bool:
        """A query, a relation or any other mention of it counts."""
        related = (column.references for it in self.tables if it is not table for column in it.columns.values())
        if any(it.table is table for it in self.queries) or any(it.lower() in table.names for it in related):
            return True
        node = table.node
        if table.is_used_in_sql or (
            node and any(it.origin is node and not node.holds(it) for it in self.facts.all(Name))
        ):
            return True
        if isinstance(node, Class) or table.name.startswith("_"):  # the latter is an ORM's own
            return not node
        names = [name.encode() for name in table.names]
        others = (file.source.lower() for file in self.facts.files.values() if file.path != table.path)
        return not self.queries or any(name in source for source in others for name in names)

    @cached_property
    def queries(self) -> list[Query]:
        found: dict[Call, Query] = {}
        for query in (it for orm in self.orms for it in Queries(orm, self.tables).find(self.facts)):
            found[query.node] = query if query.table_name else found.get(query.node, query)
        return [*self._sql_queries(), *found.values()]

    def query_at(self, call: Call) -> Query | None:
        return self._query_at.get(call) or self._query_at.get(outermost(call))

    @cached_property
    def requests(self) -> list[Request]:
        return list(find_requests(self.facts, [it for it in self.routes if it.is_served]))

    @cached_property
    def settings(self) -> list[EnvironmentRead]:
        return environment_reads(self.facts)

    @cached_property
    def services(self) -> list[ServiceUse]:
        """The first import of each one's library, or else the first request to it."""
        found = []
        for service in schema.services():
            imports = (
                it for names in self._imports.values() for name, it in names.items() if is_among(name, service.packages)
            )
            calls = (
                it.node for it in self.requests if is_among(it.url.partition("://")[2].partition("/")[0], service.hosts)
            )
            if node := next(imports, None) or next(calls, None):
                found.append(ServiceUse(service, node))
        return found

    @cached_property
    def _imports(self) -> dict[Part, dict[str, Node]]:
        """The outside modules that each part imports, with the packages that hold them."""
        found: dict[Part, dict[str, Node]] = {part: {} for part in self.parts}
        for file in self.facts.files.values():
            names = found[self.part_of(file.path)]
            for each in (it for it in (*file.all(Import), *file.wildcards) if not it.module.startswith(".")):
                if each.module not in names and not self.facts.imported(file, each.module):
                    separator = "." if file.language in ("python", "java") else "/"
                    module = each.qualified.removesuffix(f".{each.name}") if ":" in each.module else each.module
                    segments = module.split(separator)
                    for end in range(len(segments)):
                        names.setdefault(separator.join(segments[: end + 1]), each)
        return found

    def _in_use(self, libraries: Sequence[L], parts: Sequence[Part]) -> list[L]:
        names = {name for part in parts for name in (*part.packages, *self._imports[part])}
        starts = ["" if part.folder == "." else f"{part.folder}/" for part in parts]
        paths = [it.removeprefix(start) for start in starts for it in self._paths if it.startswith(start)]
        shallow = [it for it in paths if it.count("/") < 4]
        return [
            it
            for it in libraries
            if names.intersection(it.packages) or (it.markers and any(is_among(path, it.markers) for path in shallow))
        ]

    @cached_property
    def _frameworks(self) -> list[Framework]:
        return self._in_use(schema.frameworks(), self.parts)

    @cached_property
    def _reads_every_server(self) -> bool:
        return any(it.is_served for it in self.routes) and all(
            it.is_read for it in self.frameworks if it.kind == "server"
        )

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self.facts, {it: self._in_use(self._frameworks, [it]) for it in self.parts}, self.part_of)

    @cached_property
    def _routes_by_function(self) -> dict[Function, list[Route]]:
        found = defaultdict(list)
        for route in self.routes:
            for function in route.functions:
                found[function].append(route)
        return found

    @cached_property
    def _inputs(self) -> Inputs:
        return Inputs(self.facts, self._frameworks, self.routes)

    @cached_property
    def _sql(self) -> list[tuple[Orm, Call, str]]:
        return list(written_sql(self.facts, self.orms))

    def _sql_queries(self) -> Iterator[Query]:
        for orm, call, text in self._sql:
            from vetrepo.application.schemas import effects

            for kind, name, columns in effects(text):
                table = self.table(name)
                yield Query(orm, kind, call, (call.name,), table.name if table else name, table, columns)

    @cached_property
    def _query_at(self) -> dict[Call, Query]:
        """Of a statement that touches several tables, the one that it writes."""
        return {it.node: it for it in sorted(self.queries, key=lambda it: it.kind is not Kind.READ)}
