from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._user_input import injections
from vetrepo.code.facts import Node, parts


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    return injections(app, ((it, _host(it.argument(0, "url"))) for it in app.facts.calls(*library().fetch)))


def _host(url: Node | None) -> Node | None:
    """The piece that decides where it goes, unless that is written out."""
    first = next((it for it in parts(url) if it not in ("http://", "https://", "")), None)
    return first if isinstance(first, Node) else None
