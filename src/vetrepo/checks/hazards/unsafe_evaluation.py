from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._user_input import injections

_UNSAFE = ("yaml.Loader", "yaml.UnsafeLoader")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    sinks = [(it, it.argument(-1 if it.is_new else 0)) for it in app.facts.calls(*library().run_code)]
    loads = (it for it in app.facts.calls("yaml.load") if (kind := it.argument(1, "Loader")) and kind.matches(*_UNSAFE))
    sinks += [(it, it.argument(0)) for it in loads]
    return injections(app, sinks + [(it.call, it.value) for it in app.sinks("template")])
