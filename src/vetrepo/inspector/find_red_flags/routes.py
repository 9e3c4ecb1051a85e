"""Routes that change data, in each sub-project that is an application, and whether anything guards them."""

from collections.abc import Collection

from vetrepo.application import Access, Application, Kind, Place, Route
from vetrepo.application.names import has_word, is_among
from vetrepo.code.facts import Assignment, Attribute, Call, File, Import, Name, Other
from vetrepo.inspector.inspection import Inspection
from vetrepo.knowledge.schema import vocabulary
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import OpenRoute, WebApp
from vetrepo.records.running import Project
from vetrepo.text import one_line

_CHANGING = ("ANY", "POST", "PATCH", "PUT", "DELETE")  # from the mildest
_ONLY_ANSWER = ("json", "jsonify", "send", "sendStatus", "status", "end", "log", "print", "*Response", "*Exception")


def find_web_apps(inspection: Inspection) -> tuple[WebApp, ...]:
    return tuple(filter(None, (_web_app(inspection, project) for project in inspection.projects)))


def _web_app(inspection: Inspection, project: Project) -> WebApp | None:
    if inspection.declared(project).library:
        return None
    app = inspection.application
    files = {app.facts.files[it.path] for it in inspection.files_of(project) if it.path in app.facts.files}
    routes = changing_routes(app, files)
    if not routes:
        return None
    unguarded = [it for it in routes if it.access is Access.OPEN]
    unguarded = [it for it in unguarded if inspection.snapshot.role(it.node.file.path) is Role.PRODUCT]
    found = (
        OpenRoute(
            method="POST" if route.method == "ANY" else route.method,
            path=one_line(route.path.rstrip("/") or "/", 100),
            alters=_alters(app, route),
            location=Location(path=route.node.file.path, line=route.node.line),
        )
        for route in unguarded
    )
    return WebApp(
        folder=project.path,
        has_accounts=_has_accounts(app, files, {route.node.file for route in unguarded}),
        changing_routes=len(routes),
        open_routes=tuple(sorted(found, key=lambda route: (route.method != "DELETE", not route.alters))),
    )


def changing_routes(app: Application, files: Collection[File]) -> list[Route]:
    """Each handler once, by its gravest method. A POST may only search or calculate, so it must be seen to write,
    and so must a handler that takes POST among other methods."""
    routes = [it for it in app.routes if it.is_served and it.method in _CHANGING and it.node.file in files]
    posted = {(it.handler, it.path) for it in routes if it.handler and it.method == "POST"}
    routes = [it for it in routes if it.method == "POST" or (it.handler, it.path) not in posted]
    routes = [it for it in routes if (_alters(app, it) or app.writes(it)) and not _is_open_by_design(it)]
    routes = [it for it in routes if it.method != "ANY" or _is_sent_data(app, it)]
    gravest = {it.node: it for it in sorted(routes, key=lambda it: _CHANGING.index(it.method))}
    return [it for it in routes if gravest[it.node] is it]


def _is_sent_data(app: Application, route: Route) -> bool:
    """A view that takes any method may be a page that only counts its visits."""
    return Kind.DELETE in app.writes(route) or any(it.place in (Place.BODY, Place.FILE) for it in app.inputs(route))


def _alters(app: Application, route: Route) -> bool:
    """What adds a row and also edits one, as an order does the stock, only adds."""
    if Kind.DELETE in (writes := app.writes(route)) or writes == {Kind.UPDATE}:
        return True
    if route.method not in ("PUT", "PATCH", "DELETE") or route.built_in:
        return False
    if not (body := route.handler and route.handler.body):
        return True
    stores = any(not isinstance(it.target, Name) for it in body.find(Assignment))
    deletes = any(it.kind == "delete_statement" for it in body.find(Other))
    return stores or deletes or not all(is_among(it.name, _ONLY_ANSWER) for it in body.find(Call))


def _is_open_by_design(route: Route) -> bool:
    words, segments = vocabulary(), route.template.split("/")
    last = segments[-2] if segments[-1] in ("new", "create", "add", "open") else segments[-1]
    if route.method in ("POST", "ANY") and has_word(last, words.accounts):
        return True
    names = [it for it in segments if "{" not in it] + [it.name for it in (route.handler, route.view) if it]
    names += (
        [] if route.is_complete else [route.node.file.path.rpartition("/")[2].partition(".")[0].replace("views", "")]
    )
    return any(has_word(name, words.open_by_design) for name in names)


def _has_accounts(app: Application, files: set[File], open_files: set[File]) -> bool:
    """A one-file server beside the real one, such as a mock, does not share the real one's accounts."""
    stands_apart = open_files and open_files < {server.file for server in app.servers} & files
    names = (it for file in (open_files if stands_apart else files) for it in (*file.all(Import), *file.all(Attribute)))
    return any(is_among(it.qualified, vocabulary().signs_in) for it in names)
