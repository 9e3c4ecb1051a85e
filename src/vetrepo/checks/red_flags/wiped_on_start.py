from collections.abc import Iterator

from vetrepo.application.properties import properties
from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import conditions, constant


def find(code: Codebase) -> Iterator[Seen]:
    servers = {call.file for call in code.facts.calls_named("listen")} if code.dependency("sequelize") else ()
    for call in code.facts.calls_named("sync"):
        is_forced = call.file in servers and constant(call.option("force")) is True
        if is_forced and not conditions(call) and not code.app.routes_through(call):
            yield at(call, detail="`sync` with `force` drops every table")
    yield from _on_the_jvm(code)


def _on_the_jvm(code: Codebase) -> Iterator[Seen]:
    """Only where no profile has other settings."""
    files = code.paths("application*.properties", "application*.y*ml")
    settings = properties(files, code.text) if len(files) == 1 else {}
    if settings.get("spring.datasource.url", "").startswith("jdbc:h2:mem"):
        sign, detail = "jdbc:h2:mem", "its only database is in memory, and is emptied"
    elif settings.get("spring.jpa.hibernate.ddl-auto") in ("create", "create-drop"):
        sign, detail = "ddl-auto", "`ddl-auto` drops every table"
    else:
        return
    yield from (it._replace(detail=detail) for it in code.lines_with([sign], *files))
