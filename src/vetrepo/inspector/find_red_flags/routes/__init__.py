"""Routes that change data, in each sub-project that is an application, and whether anything guards them."""

import re
from collections.abc import Callable, Iterable, Mapping

from vetrepo.inspector.find_red_flags.lexing import without_comments
from vetrepo.inspector.find_red_flags.routes import django, express, flask_and_fastapi, nextjs
from vetrepo.inspector.find_red_flags.routes.route import MAKES_AN_APP, Route
from vetrepo.inspector.inspection import Inspection
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import OpenRoute, WebApp
from vetrepo.records.running import Project
from vetrepo.text import one_line

# The package that an app imports, and what reads its routes from the app's code by path.
_READERS: dict[str, Callable[[Mapping[str, str]], Iterable[Route]]] = {
    "express": express.read_routes,
    "next": nextjs.read_routes,
    "flask": flask_and_fastapi.read_routes,
    "fastapi": flask_and_fastapi.read_routes,
    "django": django.read_routes,
    "rest_framework": django.read_routes,
}
_LARGEST_FILE = 200_000
_SIGNS_USERS_IN = re.compile(
    r"\bjwt\.(?:sign|encode|verify|decode)\(|\bbcrypt(?:js)?\.(?:compare|checkpw)|check_password|verify_password"
    r"|passport\.authenticate\(|\blogin_user\(|login_required|LoginRequiredMixin|IsAuthenticated|OAuth2PasswordBearer\("
    r"|create_access_token\(|\bauthenticate\(|\bLoginView\b|TokenObtainPairView|NextAuth\(|getServerSession\("
)


def find_web_apps(inspection: Inspection) -> tuple[WebApp, ...]:
    return tuple(filter(None, (_web_app(inspection, project) for project in inspection.projects)))


def _web_app(inspection: Inspection, project: Project) -> WebApp | None:
    files = [file for file in inspection.files_of(project) if file.role in (Role.PRODUCT, Role.CONFIG)]
    imported = {re.split(r"[./]", each.module)[0] for file in files for each in file.imports}
    readers = dict.fromkeys(reader for package, reader in _READERS.items() if package in imported)
    if not readers or inspection.declared(project).library:
        return None
    texts = ((file.path, inspection.snapshot.read_text(file.path)) for file in files)
    code = {path: without_comments(path, text) for path, text in texts if len(text) <= _LARGEST_FILE}
    routes = [route for read in readers for route in read(code) if route.changes_data and not route.open_by_design]
    if not routes:
        return None
    unguarded = [route for route in routes if route.open and inspection.snapshot.role(route.file) is Role.PRODUCT]
    return WebApp(
        folder=project.path,
        has_accounts=_has_accounts(code, {route.file for route in unguarded}),
        changing_routes=len(routes),
        open_routes=tuple(
            OpenRoute(
                method=route.method,
                path=one_line(route.path or route.name, 100),
                alters=route.alters,
                location=Location(path=route.file, line=route.line),
            )
            for route in sorted(unguarded, key=lambda route: (route.method != "DELETE", not route.alters))
        ),
    )


def _has_accounts(code: Mapping[str, str], open_files: set[str]) -> bool:
    """A one-file server beside the real one, such as a mock, does not share the real one's accounts."""
    servers = {path for path, text in code.items() if MAKES_AN_APP.search(text)}
    stands_apart = open_files and open_files < servers
    return any(_SIGNS_USERS_IN.search(code[path]) for path in (open_files if stands_apart else code))
