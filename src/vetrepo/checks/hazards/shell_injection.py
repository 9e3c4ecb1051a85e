from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._user_input import injections
from vetrepo.code.facts import constant


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    asked = [it for it in app.facts.calls(*library().run_program) if constant(it.option("shell"))]
    return injections(app, ((it, it.argument(0, "args")) for it in app.facts.calls(*library().run_shell) + asked))
