from collections.abc import Iterator

from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.facades._screens import Screens
from vetrepo.code.facts import File, Literal, Node, Template, upstream

_FEW = 3  # files: an address in one place is one line to change


def find(code: Codebase) -> Iterator[Seen]:
    local, settings = names_of(__name__)["addresses"], {it.node for it in code.app.settings}
    written: dict[File, Node] = {}
    for request in (it for it in code.app.requests if it.url.startswith(local) and code.view(Screens).shows(it.node)):
        made_from = [flow.node for value in request.node.arguments[:1] for flow in upstream(value)]
        if settings.isdisjoint(made_from):
            written |= {
                it.file: it for it in made_from if isinstance(it, Literal | Template) and text_of(it).startswith(local)
            }
    if len(written) >= _FEW:
        yield at(next(iter(written.values())), str(len(written)))
