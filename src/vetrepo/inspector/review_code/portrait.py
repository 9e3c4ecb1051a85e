"""What the project is seen to have, beside what it says of itself."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from vetrepo.checks import Codebase, all_checks, ticked
from vetrepo.checks.run import is_planted, quote
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.checks.unfinished.ignored_option import flags
from vetrepo.checks.unfinished.stub import stubs
from vetrepo.code.facts import Class, Function, Node, string
from vetrepo.inspector.review_code import statements
from vetrepo.records.record import Location
from vetrepo.records.review import Remark

_MOST = 12  # of a topic


def frameworks_of(code: Codebase) -> tuple[str, ...]:
    """The server's first."""
    return tuple(it.name for it in sorted(code.app.frameworks, key=lambda it: it.kind != "server"))


def portrait_of(code: Codebase) -> Iterator[Remark]:
    said = (statements.purpose, statements.features, statements.plans, statements.issues, statements.releases)
    seen = (_modules,) if code.shape == "library" else (_routes, _pages, _data, _commands, _modules, _practices)
    for remark in (it for topic in (*said, statements.commits, *seen) for it in islice(topic(code), _MOST)):
        if not (place := remark.location):
            yield remark
        elif not is_planted(code, place.path, place.line):
            yield remark.model_copy(update={"quote": quote(code, place.path, place.line)})


def _place(node: Node) -> Location:
    return Location(path=node.file.path, line=node.line)


def _routes(code: Codebase) -> Iterator[Remark]:
    by_file, live = defaultdict(list), set(code.view(Reach).live)
    for route in code.app.routes:
        if route.is_served and route.node.file in live and route.handler not in code.view(stubs):
            by_file[route.node.file].append(route)
    for routes in sorted(by_file.values(), key=len, reverse=True):
        text = ticked((f"{it.method} {it.path}".removeprefix("ANY ") for it in routes), 8)
        yield Remark(topic="route", text=text, location=_place(routes[0].node))


def _pages(code: Codebase) -> Iterator[Remark]:
    if pages := code.app.pages:
        yield Remark(topic="page", text=ticked((it.path for it in pages), 12), location=_place(pages[0].node))


def _data(code: Codebase) -> Iterator[Remark]:
    if tables := code.app.tables:
        place = Location(path=tables[0].path, line=tables[0].line)
        yield Remark(topic="table", text=ticked((it.name for it in tables), 12), location=place)
    if uses := [it for it in code.app.services if it.node.file not in code.view(Reach).dead]:
        text = ", ".join(dict.fromkeys(f"{it.service.name} ({it.service.kind})" for it in uses))
        yield Remark(topic="service", text=text, location=_place(uses[0].node))


def _commands(code: Codebase) -> Iterator[Remark]:
    named = {it: string(it.argument(0)) for it in code.facts.calls_named("add_parser", "command")}
    if offered := {call: name for call, name in named.items() if name} | flags(code):
        yield Remark(topic="command", text=ticked(offered.values(), 10), location=_place(next(iter(offered))))


def _modules(code: Codebase) -> Iterator[Remark]:
    """Only where no route or page tells what it does. The largest first."""
    for file in sorted(code.view(Reach).live, key=lambda it: -len(it.nodes)) if code.shape != "application" else ():
        defined = (it.value for name, it in file.variables.items() if not name.startswith("_"))
        names = [it.name for it in defined if isinstance(it, Class | Function) and it not in code.view(stubs)]
        if names and names != [file.path.rpartition("/")[2].partition(".")[0]]:
            yield Remark(topic="module", text=f"`{file.path}` defines {ticked(names)}", location=_place(file))


def _practices(code: Codebase) -> Iterator[Remark]:
    for check in all_checks().values():
        if check.lacks and (seen := check.lacks.shown(code)):
            place = Location(path=seen.path, line=seen.line) if seen.path else None
            yield Remark(topic="practice", text=check.lacks.has, location=place)
