"""The endpoints of a server: from its code, from the OpenAPI document that it serves, and from its pages."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

from pydantic import JsonValue

from vetrepo.application import Kind, Route
from vetrepo.code.facts import Literal
from vetrepo.records.record import Location
from vetrepo.use.html import Form
from vetrepo.use.operations.endpoint import PARAMETER, Deed, Encoding, Endpoint
from vetrepo.use.operations.fields import envelope, from_schema, mapping, resolved
from vetrepo.use.operations.inputs import read_inputs
from vetrepo.use.system import Server, System
from vetrepo.use.values import Field, is_named, marks_in
from vetrepo.use.visit import Answer
from vetrepo.use.words import noun_in, words

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
_ENCODINGS: dict[str, Encoding] = {"json": "json", "urlencoded": "form", "form-data": "multipart"}

Get = Callable[[str], Answer]


class Catalogue(list[Endpoint]):
    def __init__(self, system: System, server: Server, get: Get) -> None:
        self._system, self._server = system, server
        for endpoint in _with_prefix([*self._in_code(), *self._in_other_languages(), *self._of_libraries()], get):
            self._add(endpoint)
        # A development server may compile for each address that it is asked for.
        if any(it in server.code.lower() for it in words().signs_of_openapi) and (self or server is system.servers[0]):
            documents = (mapping(get(it).data) for it in words().openapi)
            for endpoint in self._in_openapi(next((it for it in documents if "paths" in it), {})):
                own = self._add(endpoint)
                own.query, own.path, own.is_certain = endpoint.query, _renamed(endpoint, own), True
                # A generated document may leave out the envelope that the code takes apart.
                if endpoint.fields and set(envelope(own.fields)) <= {it.name for it in endpoint.fields}:
                    own.fields, own.encoding = endpoint.fields, endpoint.encoding
                    own.source, own.guessed = "schema", frozenset()

    @property
    def has_forms(self) -> bool:
        return any(it.source == "form" for it in self)

    @property
    def token_page(self) -> Endpoint | None:
        """Where a token against CSRF is to be had, for a write whose own form was not seen."""
        named = (it for it in self if it.method == "GET" and "csrf" in it.path.lower() and "/auth/" not in it.path)
        pages = (it.form_on for it in self if it.source == "form" and it.deed not in (Deed.LOG_IN, Deed.SIGN_UP))
        return next((it for it in (*named, *pages) if it and not it.parameters), None)

    def add_entrances(self) -> None:
        for path in words().pages:
            if not any(it.method == "GET" and it.template == "/" + path.strip("/") for it in self):
                self.append(Endpoint(self._server, "GET", path, is_certain=False))

    def at(self, method: str, path: str) -> Endpoint | None:
        fitting = [it for it in self if it.method == method and it.matches(path)]
        return min(fitting, key=lambda it: len(it.parameters), default=None)

    def learn_from(self, answer: Answer) -> None:
        """The links and forms of a page."""
        page = self._seen("GET", answer.path)
        for link in answer.document.links[:200]:
            is_an_action = any(link.path == it.action for it in answer.document.forms if it.method != "GET")
            if not is_an_action and (linked := self._seen("GET", link.path)):
                linked.is_linked = True
        for form in (it for it in answer.document.forms if it.method != "GET"):
            endpoint = self._seen(_method_of(form), form.action)
            if (
                endpoint
                and page
                and not endpoint.is_proven
                and (not endpoint.form_on or len(form.fields) >= len(endpoint.fields) + (endpoint.form_on is not page))
            ):
                endpoint.fields, endpoint.source, endpoint.guessed = tuple(form.fields), "form", frozenset()
                endpoint.form_on, endpoint.encoding = page, "multipart" if form.is_multipart else "form"
                endpoint.is_certain, endpoint.defaults = True, form.values
                if not endpoint.page_text:
                    endpoint.page_text = answer.document.text

    def _seen(self, method: str, path: str) -> Endpoint | None:
        """One that the code did not tell of is added."""
        path = path.partition("?")[0]
        if found := self.at(method, path):
            return found
        if "." in path.rpartition("/")[2] or method not in METHODS or len(self) > 400:
            return None
        if twin := next(filter(None, (self.at(it, path) for it in METHODS)), None):
            return self._add(
                replace(twin, method=method, is_certain=method != "GET", is_proven=False, form_on=None, fields=())
            )
        pieces = path.split("/")
        is_id = [any(map(str.isdigit, it[2:] or it[:1] * it.isdigit())) or bool(marks_in(it)) for it in pieces]
        template = "/".join(f"{{id{sum(is_id[:at]) or ''}}}" if is_id[at] else it for at, it in enumerate(pieces))
        return self._add(Endpoint(self._server, method, template, is_certain=method != "GET"))

    def _add(self, endpoint: Endpoint) -> Endpoint:
        shape = PARAMETER.sub("{}", endpoint.template)
        same = {it.method: it for it in self if PARAMETER.sub("{}", it.template) == shape}
        if endpoint.method in same:
            return same[endpoint.method]
        for it in (*same.values(), endpoint):
            it.has_post = "POST" in (*same, endpoint.method)
        if not any(is_named(it.partition(".")[0], words().no_operation) for it in endpoint.pieces[:2]):
            self.append(endpoint)
        return endpoint

    def _in_code(self) -> Iterator[Endpoint]:
        application = self._system.application
        for route in application.routes:
            if (
                route.is_served
                and self._system.server_of(route.node.file.path) is self._server
                and "*" not in route.template
            ):
                node = route.handler or route.view or route.node
                path = route.template + "/" * (route.path.endswith("/") and route.template != "/")
                for method in self._methods_of(route):
                    endpoint = Endpoint(
                        self._server, method, path, route, Location(path=node.file.path, line=node.line)
                    )
                    endpoint.is_certain, endpoint.tables = route.method != "ANY", self._tables_of(route)
                    read_inputs(application, endpoint, route)
                    yield endpoint

    def _in_other_languages(self) -> Iterator[Endpoint]:
        for it in self._system.application.endpoints:
            if self._system.server_of(it.location.path) is self._server and it.method in (*METHODS, "ANY"):
                method, fields = it.method.replace("ANY", "GET"), from_schema(it.body).fields
                query = tuple(Field(name, is_required=is_required or None) for name, is_required in it.query.items())
                endpoint = Endpoint(self._server, method, it.template, None, it.location, fields, query)
                endpoint.source, endpoint.encoding = "code" if fields else "", "form" if it.is_form else "json"
                yield endpoint

    def _methods_of(self, route: Route) -> list[str]:
        """One handler of any method tells them apart by name, or answers a form."""
        if route.method != "ANY":
            is_an_api = route.view is not None and route.view.extends("rest_framework.*")
            is_inherited = route.framework.name == "Django" and not (route.handler or is_an_api)  # its PUT is a POST
            return [route.method] * (route.method in (("GET", "POST") if is_inherited else METHODS))
        told = {it.value for it in route.handler.find(Literal)} if route.handler else {"POST"}
        return [it for it in METHODS if it == "GET" or it in told]

    def _tables_of(self, route: Route) -> list[str]:
        calls = (call for function in route.functions for call in function.calls)
        queries = [it for it in map(self._system.application.query_at, calls) if it and it.table_name]
        ordered = sorted(queries, key=lambda it: (it.kind is not Kind.CREATE, it.kind is Kind.READ))
        names = dict.fromkeys(noun_in(it.table_name) for it in ordered)
        return [it for it in names if not is_named(it, words().kinds.account)]

    def _of_libraries(self) -> Iterator[Endpoint]:
        packages = {name for it in self._system.application.parts for name in it.packages}
        for it in (it for it in words().libraries if it.package in packages):
            page = Endpoint(self._server, "GET", it.form_on) if it.form_on else None
            fields, encoding = tuple(map(Field, it.fields)), _ENCODINGS["urlencoded" if page else "json"]
            yield Endpoint(
                self._server, "POST", it.path, fields=fields, encoding=encoding, form_on=page, is_certain=False
            )

    def _in_openapi(self, document: dict[str, JsonValue]) -> Iterator[Endpoint]:
        servers = document.get("servers")
        base = mapping(servers[0]).get("url") if isinstance(servers, list) and servers else document.get("basePath")
        prefix = "/".join(str(base or "").split("/")[3:] if "://" in str(base) else [str(base or "").strip("/")]).strip(
            "/"
        )
        for path, operations in mapping(document.get("paths")).items():
            for method, operation in (it for it in mapping(operations).items() if it[0].upper() in METHODS):
                whole = path if not prefix or path.startswith(f"/{prefix}/") else f"/{prefix}{path}"
                yield _described(Endpoint(self._server, method.upper(), whole), mapping(operation), document)


def _renamed(documented: Endpoint, own: Endpoint) -> str:
    return own.template + "/" * (documented.path.endswith("/") and own.template != "/")


def _described(endpoint: Endpoint, operation: dict[str, JsonValue], document: JsonValue) -> Endpoint:
    listed = operation.get("parameters")
    for given in (resolved(it, document) for it in (listed if isinstance(listed, list) else [])):
        field = from_schema(given.get("schema", given), document, str(given.get("name")))
        if given.get("in") == "query":
            endpoint.query += (replace(field, is_required=given.get("required") is True),)
        elif given.get("in") == "body":
            endpoint.fields = field.fields
    contents = mapping(resolved(operation.get("requestBody"), document).get("content"))
    for end, encoding in _ENCODINGS.items():
        if content := next((it for name, it in contents.items() if name.endswith(end)), None):
            body = from_schema(mapping(content).get("schema"), document)
            endpoint.fields, endpoint.encoding = body.fields if body.type == "object" else (), encoding
            break
    return endpoint


def _with_prefix(endpoints: list[Endpoint], get: Get) -> list[Endpoint]:
    """Where the code leaves the start of the paths open, the one at which the server has most of them."""
    unsure = [it for it in endpoints if it.path.startswith("/{}") or (it.route and not it.route.is_complete)]
    rests = {it: "/" + it.path.removeprefix("/{}").lstrip("/") for it in unsure}
    may_wait = (*words().left_alone, *words().deeds["log_in"], *words().deeds["log_out"])  # for an outside log-in
    plain = (path for it, path in rests.items() if it.method == "GET" and "{" not in path and path != "/")
    probes = [it for it in plain if not is_named(it.rstrip("/").rpartition("/")[2], may_wait)][:3]
    prefixes = [it.rstrip("/") for it in words().prefixes]

    def evidence(prefix: str) -> tuple[int, int]:
        """Data tells more than a page does, since any address may lead to the log-in."""
        answers = [it for it in (get(prefix + path) for path in probes) if it.status != 404]
        return sum(it.data is not None for it in answers), len(answers)

    best = max(prefixes, key=evidence)
    return [replace(it, path=best + rests[it]) if it in rests else it for it in endpoints]


def _method_of(form: Form) -> str:
    """A form can only post, so a field or the query names the method that is meant."""
    in_query = parse_qs(urlsplit(form.action).query).get("_method", [form.method])[0]
    return form.hidden.get("_method", in_query).upper()
