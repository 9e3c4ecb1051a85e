"""What the project is seen to have, beside what it says of itself."""

import re
from collections.abc import Iterator
from itertools import islice

from vetrepo.code.outline import Call, Module
from vetrepo.inspector.review_code import intentions
from vetrepo.inspector.review_code.deployment import dockerfiles
from vetrepo.inspector.review_code.effects import SQL, is_connection
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import ticked
from vetrepo.inspector.review_code.stubs import code_stubs
from vetrepo.inspector.review_code.unused import public_names
from vetrepo.records.record import Location
from vetrepo.records.review import Remark

_FRAMEWORKS = {
    "flask": "Flask",
    "fastapi": "FastAPI",
    "django": "Django",
    "express": "Express",
    "fastify": "Fastify",
    "koa": "Koa",
    "next": "Next.js",
    "@nestjs": "NestJS",
    "react": "React",
    "vue": "Vue",
    "sqlalchemy": "SQLAlchemy",
    "sqlite3": "SQLite",
    "better-sqlite3": "SQLite",
    "psycopg2": "PostgreSQL",
    "psycopg": "PostgreSQL",
    "pg": "PostgreSQL",
    "mongoose": "MongoDB",
    "pymongo": "MongoDB",
    "redis": "Redis",
    "celery": "Celery",
    "click": "Click",
    "typer": "Typer",
    "pandas": "pandas",
}
_HASHES_SLOWLY = r"\bbcrypt\.hash|generate_password_hash\(|\bpwd_context\.hash|\bscrypt\(|pbkdf2_hmac\("
_MOST = 12  # of a topic


def frameworks_of(code: Review) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for package, name in _FRAMEWORKS.items() if package in code.packages))


def portrait_of(code: Review) -> Iterator[Remark]:
    said = (intentions.purpose, intentions.promises, intentions.plans, intentions.issues, intentions.releases)
    for topic in (*said, intentions.commits, _modules, _routes, _stores, _commands, _practices):
        yield from islice(topic(code), _MOST)


def _place(module: Module, position: int) -> Location:
    return Location(path=module.path, line=module.line_at(position))


def _modules(code: Review) -> Iterator[Remark]:
    """The largest first. One with routes is told of by them."""
    stubs = {routine.name for routine, _ in code_stubs(code)}
    left_out = {*code.dead, *(route.module for route in code.routes)}
    for module in sorted(code.modules, key=lambda module: -code.product[module.path].nloc):
        names = [name for name in public_names(module) if name not in stubs]
        if names and module not in left_out and not re.search("seed|migrat", module.path):
            heading = f": “{text}”" if (text := intentions.heading_of(module)) else ""
            text = f"`{module.path}` defines {ticked(names)}{heading}"
            yield Remark(topic="module", text=text, location=_place(module, 0))


def _routes(code: Review) -> Iterator[Remark]:
    stubs = {routine for routine, _ in code_stubs(code)}
    for module in (it for it in code.modules if it not in code.dead):
        if routes := [it for it in code.routes if it.module is module and it.handler not in stubs]:
            text = ticked((route.label for route in routes), 8)
            yield Remark(topic="route", text=text, location=_place(module, routes[0].position))


def _stores(code: Review) -> Iterator[Remark]:
    for module in code.back_end if code.reachability.is_program else ():
        if module not in code.dead and (call := next(filter(is_connection, module.calls), None)):
            yield Remark(topic="store", text=f"`{call.callee}`", location=_place(module, call.start))


def _commands(code: Review) -> Iterator[Remark]:
    calls = code.calls("add_parser", "command")
    if names := {call: found[1] for call in calls if (found := re.match(r"""["']([\w-]+)""", call.first))}:
        first = next(iter(names))
        yield Remark(topic="command", text=ticked(names.values(), 10), location=_place(first.module, first.start))


def _practices(code: Review) -> Iterator[Remark]:
    pipelines = filter(None, [code.contents.ci_file])
    queries = filter(_has_parameters, code.calls("execute", "query", "run"))
    shown_by = {
        "It has a CI or deployment pipeline": (Location(path=path) for path in pipelines),
        "It has a container image": (Location(path=path) for path in dockerfiles(code)),
        "It has a health check": (_place(it.module, it.position) for it in code.routes if "health" in it.path),
        "It has SQL queries that pass their values as parameters": (_place(it.module, it.start) for it in queries),
        "It hashes passwords with a slow algorithm": (_place(it, at.start()) for it, at in code.search(_HASHES_SLOWLY)),
    }
    for text, places in shown_by.items():
        if place := next(places, None):
            yield Remark(topic="practice", text=text, location=place)


def _has_parameters(query: Call) -> bool:
    return bool(SQL.search(query.first) and re.search(r"\?|\$1|%s", query.first)) and len(query.arguments) > 1
