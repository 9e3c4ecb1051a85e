from collections.abc import Iterator

from vetrepo.application.properties import properties
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.operations._start_up import runs_at_start
from vetrepo.code.facts import If, conditions, constant

_BUILDS = ("pom.xml", "build.gradle*")
_IN_MEMORY = "its only database is in memory, and is emptied"


def find(code: Codebase) -> Iterator[Seen]:
    servers = {call.file for call in code.facts.calls_named("listen")} if code.dependency("sequelize") else ()
    for call in code.facts.calls_named("sync"):
        is_forced = call.file in servers and constant(call.option("force")) is True
        if is_forced and not conditions(call) and not code.app.routes_through(call):
            yield at(call, detail="`sync` with `force` drops every table")
    for call in code.facts.calls_named(*names_of(__name__)["drops"]):
        if not call.around(If) and runs_at_start(code, call):
            yield at(call, detail=f"`{call.name}` drops the tables")
    yield from _on_the_jvm(code)


def _on_the_jvm(code: Codebase) -> Iterator[Seen]:
    """Only where no profile has other settings."""
    files = code.paths("application*.properties", "application*.y*ml")
    settings = properties(files, code.text) if len(files) == 1 else {}
    if len(files) < 2 and _is_left_to_h2(code, files):
        yield from (it._replace(detail=_IN_MEMORY) for it in code.lines_with(["com.h2database"], *_BUILDS))
        return
    if settings.get("spring.datasource.url", "").startswith("jdbc:h2:mem"):
        sign, detail = "jdbc:h2:mem", _IN_MEMORY
    elif settings.get("spring.jpa.hibernate.ddl-auto") in ("create", "create-drop"):
        sign, detail = "ddl-auto", "`ddl-auto` drops every table"
    else:
        return
    yield from (it._replace(detail=detail) for it in code.lines_with([sign], *files))


def _is_left_to_h2(code: Codebase, files: list[str]) -> bool:
    """With no address and no other driver, Spring Boot makes a database in memory."""
    build, settings = "".join(map(code.text, code.paths(*_BUILDS))), "".join(map(code.text, files))
    has_another = any(it in build for it in names_of(__name__)["drivers"])
    return "starter-data-jpa" in build and not has_another and "datasource" not in settings
