from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._user_input import input_label, unchecked_input
from vetrepo.code.facts import Literal, Node, Object, Template, upstream


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    sent = [it.value for it in app.sinks("html")]
    sent += [
        it for route in app.routes if route.framework.name == "Flask" and route.handler for it in route.handler.results
    ]
    for value in dict.fromkeys(sent):
        flow = unchecked_input(app, value)
        if flow and not any(isinstance(it, Object) for it in flow.path) and _is_markup(value):
            yield at(value, input_label(flow))


def _is_markup(value: Node) -> bool:
    made = [it.node for it in upstream(value)]
    texts = [it.value for it in made if isinstance(it, Literal)]
    texts += [piece for it in made if isinstance(it, Template) for piece in it.pieces if isinstance(piece, str)]
    return any("</" in str(text) for text in texts)
