"""The routes of Java, Kotlin, Go, Rust, PHP, Ruby and C#, read by one reader from each framework's `routing`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from vetrepo.application.endpoints.bodies import Bodies
from vetrepo.application.endpoints.guards import Guards
from vetrepo.application.endpoints.routers import Routers
from vetrepo.application.paths import template
from vetrepo.application.properties import properties, with_defaults
from vetrepo.code import language_of
from vetrepo.code.outline import Outlines, Term
from vetrepo.knowledge.schema import Framework
from vetrepo.records.record import Location

_MOST_FILES = 2000
_MOST_CHARACTERS = 200_000
_CONSTRAINT = re.compile(r"\?<\w+.*|\?(?=\})|<[^<>]*>(?=\})|\{\$\}")  # `?<page>`, `{id?}`, `{id<\d+>}`, `{$}`


@dataclass(frozen=True, eq=False)
class Endpoint:
    """A route as an outline shows it."""

    framework: str
    method: str  # or `ANY`
    template: str
    location: Location
    name: str  # of its handler, where it has one
    is_guarded: bool  # a guard stands on its way. That none was seen proves nothing
    body: dict[str, Any] | None = None  # a JSON Schema
    is_form: bool = False
    query: Mapping[str, bool] = field(default_factory=dict)  # each with whether it is required
    given: Term | None = None  # what stands for its handler where it is declared
    handler: Term | None = None
    middleware: tuple[Term, ...] = ()
    is_opened: bool = False  # a rule says that anyone may use it


def endpoints_in(paths: Sequence[str], read: Callable[[str], str], frameworks: Sequence[Framework]) -> list[Endpoint]:
    """Of one part, whose files these are."""
    spoken = {language for it in frameworks if it.routing for language in it.routing.languages}
    texts = {path: read(path) for path in [it for it in paths if language_of(it) in spoken][:_MOST_FILES]}
    code = Outlines({path: text for path, text in texts.items() if len(text) < _MOST_CHARACTERS})
    settings = properties(paths, read)
    found: dict[tuple[str, str], Endpoint] = {}
    places: set[Location] = set()
    for framework in sorted(frameworks, key=lambda it: it.kind == "built_in"):
        own = [it for it in _endpoints_of(framework, code, settings) if it.location not in places]
        places.update(it.location for it in own)
        found = {(it.method, it.template): it for it in own} | found
    return sorted(found.values(), key=lambda it: (it.location.path, it.location.line))


def _endpoints_of(framework: Framework, code: Outlines, settings: Mapping[str, str]) -> Iterator[Endpoint]:
    if not (rules := framework.routing):
        return
    marks = (it for it in code.terms["annotation"] if it.last in rules.prefix_annotations and it.arguments)
    prefixes = [
        rules.prefix,
        *(with_defaults(settings.get(it, "")) for it in rules.prefix_settings),
        next((code.text(it.arguments[0]) for it in marks), None),
    ]
    guards, bodies = Guards(code, rules), Bodies(code, rules)
    for route in Routers(code, rules).routes:
        if route.term and (paths := route.paths) and (route.handler or rules.files):
            path, handler = _joined([*filter(None, prefixes), *paths]), code.function_given(route.handler)
            place = Location(path=route.term.path, line=route.term.line)
            name = handler.name if handler else route.action[1]
            for method in route.methods:
                body, is_form = bodies.of(route.handler) if method not in ("GET", "DELETE") else (None, False)
                verdict, middleware = guards.on_the_way(route, method, _joined(paths))
                declared = (
                    framework.name,
                    method,
                    path,
                    place,
                    name,
                    bool(verdict),
                    body,
                    is_form,
                    bodies.query(handler),
                )
                yield Endpoint(*declared, route.handler, handler, middleware, is_opened=verdict is False)


def _joined(paths: Sequence[str]) -> str:
    segments = (segment for path in paths for segment in _CONSTRAINT.sub("", path).split("/"))
    return template("/".join(filter(None, segments)))
