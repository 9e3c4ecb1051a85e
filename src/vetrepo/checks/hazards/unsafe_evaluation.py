from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._user_input import injections


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    sinks = [(it, it.argument(-1 if it.is_new else 0)) for it in app.facts.calls(*library().run_code)]
    return injections(app, sinks + [(it.call, it.value) for it in app.sinks("template")])
