"""What a service answers: its routes, and the routines that handle them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from tree_sitter import Node

from vetrepo.code.outline import Module, Routine, parts_of

Finder = Callable[[Module, str], list[Routine]]  # the routines that a dotted name may mean, seen from a module

STARTS_A_SERVER = re.compile(
    r"\b(?:Flask|FastAPI|Starlette|Bottle|Sanic|Quart|express|[fF]astify|new Koa|new Hono|web\.Application"
    r"|(?:Threading)?HTTPServer|createServer|NestFactory\.create|WebSocketServer|WebSocket\.Server|make_server)\("
)
_METHODS = ("get", "post", "put", "patch", "delete")
_DECORATOR = re.compile(
    r"""@([\w.]+)\.(route|get|post|put|patch|delete|websocket)\(\s*(?:path=)?[rf]?["'](/[^"']*|)["']"""
)
_NEST = re.compile(r"""@(Get|Post|Put|Patch|Delete)\((?:["']([^"']*))?""")
_LISTED_METHODS = re.compile(r"""["'](GET|POST|PUT|PATCH|DELETE)["']""", re.IGNORECASE)
_ROUTER = re.compile(r"app|api|server|fastify|routes?|r|\w*[rR]outer|\w+(?:App|Routes)")
_CHAINED = re.compile(r"""\.route\(["'`](/[^"'`]*)""")
_PATH = re.compile(r"""["'`](/[^"'`\s]*)["'`]""")
_COMPARED_PATH = re.compile(
    r"""(?:\burl|path(?:name)?|PATH_INFO.\])\s?(?:={2,3}\s?|\.starts[wW]ith\()["'](/[^"']*)["']"""
)
_PREFIX = re.compile(r"""(?:url_)?prefix=["'](/[\w/-]*)""")
_REQUEST = re.compile(r"_?req(?:uest)?\b")
_RESPONSE = re.compile(r"(?:res|reply|response)\b")


@dataclass(frozen=True, eq=False)
class Route:
    method: str  # `ANY` where the code does not say
    path: str  # as written there, so perhaps without a prefix
    module: Module
    position: int
    handler: Routine | None
    guards: str = ""  # its decorators or middleware
    router: str = ""  # the name of what it is added to

    @property
    def label(self) -> str:
        return f"{self.method} {self.path or '/'}".removeprefix("ANY ")


def routes_of(module: Module, find: Finder) -> Iterator[Route]:
    if module.is_python:
        yield from _decorated(module)
        yield from _django(module, find)
    elif not module.is_page:
        yield from _registered(module, find)
        yield from _by_convention(module)
    if STARTS_A_SERVER.search(module.code) or "RequestHandler" in module.code:
        for match in _COMPARED_PATH.finditer(module.code):
            routine = module.routine_at(match.start())
            if routine and takes_a_request(routine):
                line = module.code[module.code.rfind("\n", 0, match.start()) + 1 :].partition("\n")[0]
                methods = _LISTED_METHODS.findall(line) or re.findall(r"^do_(\w+)", routine.name) or ["ANY"]
                yield Route(methods[0], match[1], module, match.start(), routine)


def prefixed(route: Route, importers: Iterable[Module]) -> Route:
    """Under the one prefix that its router is made or mounted with, where that is plain to see."""
    own = _PREFIX.findall(route.module.code_of(route.module.variables.get(route.router)))
    prefixes = own or [prefix for importer in importers for prefix in _mount_points(route, importer)]
    if len(prefixes) != 1:
        return route
    return replace(route, path=(prefixes[0].rstrip("/") + route.path).rstrip("/") or "/")


def _mount_points(route: Route, importer: Module) -> list[str]:
    stem, router = re.escape(PurePosixPath(route.module.path).stem.partition(".")[0]), re.escape(route.router)
    if importer.is_python:
        is_imported = re.search(rf"\b{stem} import {router}$", importer.code, re.MULTILINE)
        mounted = rf"{stem}[._]\w+" + (f"|{router}" if is_imported else "")
        return re.findall(rf"(?:include_router|register_blueprint)\((?:{mounted}), {_PREFIX.pattern}", importer.code)
    source = rf"[\"'][\w./]*/{stem}[.\"']"
    names = re.findall(rf"(\w+)(?: ?\}})? (?:= require\(|from ){source}", importer.code)
    mounted = "|".join([rf"require\({source}", *(rf"{name}\)" for name in names)])
    return re.findall(rf"\.use\([\"'](/[\w/-]*)[\"'], (?:\w+, )*(?:{mounted})", importer.code)


def takes_a_request(routine: Routine) -> bool:
    given = [each for each in routine.parameters if each != "self"]
    if not routine.module.is_python:
        return 2 <= len(given) <= 3 and bool(_REQUEST.match(given[0]) and _RESPONSE.match(given[1]))
    if routine.name in ("do_GET", "do_POST", "do_PUT", "do_DELETE", "do_PATCH"):
        return True
    return "views" in routine.module.path and bool(given) and given[0].partition(":")[0] == "request"


def _decorated(module: Module) -> Iterator[Route]:
    for routine in module.routines if "@" in module.code else ():
        for decorator in routine.decorators:
            if match := _DECORATOR.match(decorator):
                methods = _LISTED_METHODS.findall(decorator) or [match[2].replace("route", "get")]
                guards = " ".join(routine.decorators)
                for method in methods:
                    yield Route(method.upper(), match[3], module, routine.start, routine, guards, match[1])


def _django(module: Module, find: Finder) -> Iterator[Route]:
    for call in module.calls if "urlpatterns" in module.code else ():
        if (
            call.callee in ("path", "re_path", "url")
            and len(given := call.arguments) > 1
            and "include(" not in given[1]
        ):
            path = "/" + given[0].lstrip("r").strip("\"'^$/")
            yield Route("ANY", path, module, call.start, next(iter(find(module, given[1])), None))


def _registered(module: Module, find: Finder) -> Iterator[Route]:
    for call in module.calls:
        router = call.callee.removeprefix("this.").partition(".")[0]
        if call.name not in _METHODS or not (given := parts_of(call.node.child_by_field_name("arguments"))):
            continue
        chained = _CHAINED.findall(call.callee)
        named = _PATH.fullmatch(module.code_of(given[0])) if len(given) > 1 else None
        if not (named or chained) or given[-1].type == "object":
            continue
        handler = _handler(module, given[-1], find)
        is_server = _ROUTER.fullmatch(router) and re.search(r"express|Router|[fF]astify|[kK]oa|[hH]ono", module.code)
        if is_server or (handler and takes_a_request(handler)):
            guards = " ".join(module.code_of(each) for each in given[:-1])
            position = given[0].start_byte
            yield Route(
                call.name.upper(), named[1] if named else chained[-1], module, position, handler, guards, router
            )


def _handler(module: Module, given: Node, find: Finder) -> Routine | None:
    inline = (routine for routine in module.routines if given.start_byte <= routine.start < given.end_byte)
    names = (
        re.findall(r"[\w$.]+", module.code_of(given).partition(".bind(")[0])
        if given.end_byte - given.start_byte < 200
        else []
    )
    return next(inline, None) or next(iter(find(module, names[-1]) if names else ()), None)


def _by_convention(module: Module) -> Iterator[Route]:
    """Next.js and NestJS."""
    place = re.search(r"(?:^|/)(?:app(/.*)/route|pages(/api/.*))\.[jt]s$", module.path)
    for routine in module.routines if place or "@Controller" in module.code else ():
        if place and (routine.name.lower() in _METHODS or routine.name == "handler"):
            method = routine.name.replace("handler", "ANY")
            yield Route(method, place[1] or place[2], module, routine.start, routine)
        for match in filter(None, map(_NEST.match, routine.decorators)):
            yield Route(match[1].upper(), f"/{match[2] or ''}", module, routine.start, routine, "validate")
