"""The pages that one server is known to have, before a browser is started for it."""

import re
from dataclasses import dataclass, field
from functools import cached_property

import httpx2

from vetrepo.application import Route
from vetrepo.application.paths import fits, template
from vetrepo.records.record import Location
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.steps import page_server
from vetrepo.use.html import local_path
from vetrepo.use.request import MOST_REDIRECTS
from vetrepo.use.system import Server, System

_MARKUP = re.compile(r"(?i)<(?:!doctype html|html|body|form|h1|div|script)\b")
_ID = re.compile(r"(?i)(?<=/)(?:\d+|[^/]*vrq[a-z]{5}[^/]*|(?=[^/]*\d)[\w-]{16,})(?=/|$)")
_MOST_PROBES = 60


@dataclass(eq=False)
class Site:
    system: System
    server: Server
    served: list[str] = field(default_factory=list)  # addresses that answered with a page
    is_single_page: bool = False  # every address gives the same file, whose script shows the page

    @cached_property
    def declared(self) -> dict[str, Location]:
        """The pages of its front end's router."""
        own = (it for it in self.system.application.pages if self._runs(it.file))
        found = {template(it.path): Location(path=it.file, line=it.node.line) for it in own}
        return {path: it for path, it in found.items() if "*" not in path and "{}" not in path}

    @cached_property
    def routes(self) -> dict[str, Location]:
        return {it.template: Location(path=it.node.file.path, line=it.node.line) for it in self._routes()}

    @property
    def starts(self) -> list[str]:
        return list(dict.fromkeys([*self.served, *(it for it in self.declared if "{" not in it)]))

    def name_of(self, address: str) -> str:
        """`/posts/{id}`, for `/posts/7?tab=2` and `/#/posts/7`."""
        path = "/" + (address.partition("#")[2].lstrip("!") or address).partition("?")[0].strip("/")
        known = (it for it in (*self.declared, *self.routes) if "*" not in it and fits(it, path))
        return min(known, key=lambda it: it.count("{"), default=_ID.sub("{id}", path))

    def location_of(self, name: str) -> Location | None:
        return self.declared.get(name) or self.routes.get(name)

    def is_own(self, url: str) -> bool:
        return url.startswith(f"{self.server.url}/")

    def has_a_first_page(self) -> bool:
        with self.system.client(self.server) as client:
            return self._is_a_page(client, "/")

    def probe(self) -> None:
        """Its first page, and each route without parameters that answers with a page or leads to one."""
        paths = [] if self.declared else [it.path for it in self._routes() if not re.search(r"[{*]", it.template)]
        wanted = [it for it in dict.fromkeys(["/", *paths]) if not signs().avoided.search(it)]
        with self.system.client(self.server) as client:
            self.served = [it for it in wanted[:_MOST_PROBES] if self._is_a_page(client, it)]
            if self.served and self.declared:
                first, other = (_get(client, it) for it in ("/", "/no-such-page"))
                self.is_single_page = bool(first and other and other.is_success and first.text == other.text)

    def _is_a_page(self, client: httpx2.Client, path: str, hops: int = MOST_REDIRECTS) -> bool:
        if self.system.seconds_left <= 0 or not (reply := _get(client, path)):
            return path == "/" and bool(self.declared)  # it may still be compiling
        if reply.is_redirect:
            following = local_path(reply.headers.get("location", ""), path)
            return bool(hops and following and self._is_a_page(client, following, hops - 1))
        if reply.is_server_error:  # an API's error is often HTML too
            return bool(self.declared) or self._has_templates
        is_html = "html" in reply.headers.get("content-type", "") and _MARKUP.search(reply.text)
        return bool(reply.is_success and is_html and not signs().generated.search(reply.text))

    @cached_property
    def _has_templates(self) -> bool:
        paths = (it.path for it in self.system.snapshot.files if self.server.project.holds(it.path))
        return any(map(signs().templates.search, paths))

    def _routes(self) -> list[Route]:
        routes = (it for it in self.system.application.routes if it.is_served and it.method in ("GET", "ANY"))
        return [it for it in routes if self._runs(it.node.file.path)]

    def _runs(self, path: str) -> bool:
        return bool((server := self.system.server_of(path)) and server.project == self.server.project)


def sites_of(system: System) -> list[Site]:
    """Where there is a front end, the pages of its back end are not the product's."""
    sites = [Site(system, it) for it in system.servers if it is page_server(system, it.project.path)]
    for site in sorted(sites, key=lambda it: not it.declared):
        if site.declared or not any(it.declared and it.served for it in sites):
            site.probe()
    return sorted((it for it in sites if it.served), key=lambda it: -len(it.starts))


def _get(client: httpx2.Client, path: str) -> httpx2.Response | None:
    try:
        return client.get(path, timeout=10 if path == "/" else 3)
    except (httpx2.HTTPError, httpx2.InvalidURL):
        return None
