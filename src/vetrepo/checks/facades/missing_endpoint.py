from collections.abc import Iterator

from vetrepo.application.paths import fits
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.unfinished._reach import Reach

_FUNCTIONS = "/functions/v1/"  # Supabase's, each of which is a folder


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    live, own = set(code.view(Reach).live), [it for it in app.requests if it.is_internal and _has_a_path(it.url)]
    functions = [it for it in own if _FUNCTIONS in it.url]
    for it in (it for it in functions if not it.routes and it.node.file in live):
        name = it.url.partition(_FUNCTIONS)[2].partition("?")[0].partition("/")[0]
        if "{" not in name and not code.paths(f"*supabase/functions/{name}/*"):
            yield at(it.node, _FUNCTIONS + name, about=f"ANY {_FUNCTIONS}{name}")
    own = [it for it in own if it not in functions and app.routes and app.knows_routes_at(_path_of(it.url))]
    # A base address that we cannot read is taken for ours only where another request to one is answered.
    answered_in = {it.node.file for it in own if it.routes and it.url.startswith("{}")}
    own = [it for it in own if not it.url.startswith("{}") or it.node.file in answered_in]
    unanswered = [it for it in own if not it.routes and "." not in it.url.rpartition("/")[2] and it.node.file in live]
    if len(unanswered) <= max(2, len(own) / 2):  # or they are meant for another server
        for it in unanswered:
            path = _path_of(it.url)
            about = f"{it.method} /{path.strip('/').replace('{}', '{id}')}"
            is_cut_short = any(fits(route.template, f"{path}{{}}") for route in app.routes if path.endswith("/"))
            if not is_cut_short and not app.routes_through(it.node):  # a server may call another on its own machine
                yield at(it.node, about.removeprefix("ANY "), about=about)


def _path_of(url: str) -> str:
    return "/" + (url.partition("://")[2].partition("/")[2] or url).removeprefix("{}").partition("?")[0].lstrip("/")


def _has_a_path(url: str) -> bool:
    path = url.partition("?")[0]
    return "/" in path and any(map(str.isalpha, path.rpartition("://")[2].partition("/")[2]))
