"""Express: routes, the routers that they are mounted through, and the middleware on the way."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from vetrepo.inspector.find_red_flags.lexing import arguments_at, line_at
from vetrepo.inspector.find_red_flags.routes.modules import Modules, is_function
from vetrepo.inspector.find_red_flags.routes.route import (
    CHANGING_METHODS,
    Route,
    acts_like_a_guard,
    is_loaded,
    named_like_a_guard,
)

_ROUTER = re.compile(
    r"\b(\w{0,40}(?:app|App|[rR]outer?s?|server|api))\s{0,40}(?=\.(?:get|post|put|patch|delete|all|use|route)\()"
)
_LINK = re.compile(r"\s{0,200}\.(get|post|put|patch|delete|all|use|route)\(")
_SERVES = re.compile(r"""["']express["']|\bmodule\.exports\s?=\s?(?:function\s?\w{0,40})?\(?(?:app|router)\b""")
_LITERAL = re.compile(r"""(["'`])([^"'`]*)\1""")
_KEEPS_NOBODY_OUT = re.compile(
    r"(?:express|bodyParser|\w{0,20}[uU]pload\w{0,20}|multer)\b|passport\.(?:initialize|session)\(|(?:cors|helmet|morgan"
    r"|cookieParser|session|json|urlencoded|validate|body|check|param)\("
)
_MOST_CALLS = 500  # in one file


@dataclass(frozen=True)
class _Call:
    file: str
    line: int
    receiver: str
    verb: str
    path: str
    arguments: list[str]  # after the path


@dataclass(frozen=True)
class _Mount:
    parent: str
    path: str
    guarded: bool


def read_routes(code: Mapping[str, str]) -> Iterator[Route]:
    modules = Modules(code)
    calls = [call for file, text in code.items() for call in islice(_calls(file, text), _MOST_CALLS)]
    app = _App(modules, calls)
    serving = {file for file in {call.file for call in calls} if _SERVES.search(code[file]) and is_loaded(file, code)}
    for call in calls:
        if call.verb.upper() in CHANGING_METHODS and call.arguments and call.file in serving:
            *middleware, last = call.arguments
            prefix, guarded_above = app.way_to(call.file, call.path)
            handler = modules.code_of(call.file, last)
            is_a_chain = last.startswith("[") or (handler or "").partition("\n")[0].partition("= ")[2].startswith("[")
            wrapped = is_a_chain or ("(" in last and named_like_a_guard(_callees(last)))
            guarded = guarded_above or wrapped or any(app.may_guard(call.file, each) for each in middleware)
            path = "/" + "/".join(filter(None, f"{prefix}/{call.path}".split("/")))
            name = "" if "(" in last or is_function(last) else last.rpartition(".")[2]
            yield Route(call.verb.upper(), path, call.file, call.line, guarded or handler is None, handler or "", name)


def _calls(file: str, code: str) -> Iterator[_Call]:
    """Each link of a chain such as `router.route("/a").get(…).post(…)`."""
    for start in islice(_ROUTER.finditer(code), _MOST_CALLS):
        position, shared_path = start.end(), None
        while link := _LINK.match(code, position):
            arguments, position = arguments_at(code, link.end() - 1)
            literal = _LITERAL.fullmatch(arguments[0]) if arguments else None
            path = literal[2] if literal else shared_path
            if link[1] == "route":
                shared_path = path
            elif path is not None or link[1] in ("use", "all"):
                yield _Call(file, line_at(code, link.end()), start[1], link[1], path or "", arguments[bool(literal) :])


class _App:
    """How the routers hang together. The order of middleware is not weighed: a guard covers its whole router."""

    def __init__(self, modules: Modules, calls: list[_Call]) -> None:
        self._modules = modules
        self._routers = {call.file for call in calls}
        self._mounts: dict[str, _Mount] = {}
        self._guards: dict[str, set[str]] = {}  # a file, and the paths that are guarded in it
        for call in calls:
            if call.verb in ("use", "all"):
                self._add(call)
        parents = {mount.parent for mount in self._mounts.values()}
        served = {call.file for call in calls if call.verb.upper() in CHANGING_METHODS}
        # A guard in a file that mounts and serves nothing was put on an app that is handed around.
        self._guarded_from_afar = bool(self._guards.keys() - parents - served)

    def way_to(self, file: str, path: str) -> tuple[str, bool]:
        """The path under which the file's routes are mounted, and whether a guard stands on the way."""
        prefix, guarded, seen = "", self._guarded_from_afar, set()
        while file not in seen:
            seen.add(file)
            guarded |= any(_covers(guard, prefix + path) for guard in self._guards.get(file, ()))
            if mount := self._mounts.get(file):
                prefix, guarded, file = mount.path.rstrip("/") + prefix, guarded or mount.guarded, mount.parent
        lost = not re.search(r"\bexpress\(\)", self._modules.code[file])  # we could not follow it up to the app
        return prefix, guarded or (lost and bool(self._guards.keys() - seen))

    def may_guard(self, file: str, middleware: str) -> bool:
        """On a single route, middleware that we cannot read is taken for a guard."""
        if _KEEPS_NOBODY_OUT.match(middleware):
            return False
        code = self._modules.code_of(file, middleware)
        return code is None or named_like_a_guard(_callees(middleware)) or acts_like_a_guard(code)

    def _add(self, call: _Call) -> None:
        guarded = mounted = False
        for argument in call.arguments:
            home = self._modules.home_of(call.file, argument)
            if home in self._routers and home is not None:
                known = self._mounts.get(home)
                self._mounts[home] = _Mount(call.file, call.path, guarded or bool(known and known.guarded))
                mounted = True
            else:
                guarded |= self._is_guard(call.file, argument)
        if guarded and not mounted:
            self._guards.setdefault(call.file, set()).add(call.path)

    def _is_guard(self, file: str, middleware: str) -> bool:
        if _KEEPS_NOBODY_OUT.match(middleware):
            return False
        name = "" if is_function(middleware) else middleware[:200]
        handles_errors = re.search(r"(?i)error|not_?found", name) or re.match(r"[^,]{0,20}\(\s?err", middleware)
        code = self._modules.code_of(file, middleware) or ""
        return not handles_errors and (named_like_a_guard(name) or acts_like_a_guard(code))


def _callees(expression: str) -> str:
    """The names in it, up to the first function or string that is written out."""
    return "" if is_function(expression) else re.split(r"""["'`{]|\basync\b|=>""", expression)[0]


def _covers(guard: str, path: str) -> bool:
    return path.startswith(re.split(r"[*:($]", guard)[0].rstrip("/"))
