from collections.abc import Iterator

from vetrepo.application import Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._words import words_in
from vetrepo.code.facts import Call, Node, upstream


def find(code: Codebase) -> Iterator[Seen]:
    for it in (each for each in code.view(handlings) if not is_privileged(each)):
        if (saving := _by_multer(code, it) or _by_hand(it)) and not _looks_at_the_type(it):
            yield it.seen(saving)


def _by_multer(code: Codebase, it: Handling) -> Node | None:
    """By itself it gives a file a name with no ending, which no browser runs."""
    for layer in (each for each in it.route.middleware if each.matches("multer().*()")):
        settings = [each for flow in upstream(layer) for each in words_in(flow.node.find(Node))]
        keeps_the_ending = "diskStorage" in settings and "originalname" in settings
        if keeps_the_ending and "fileFilter" not in settings and _serves_uploads(code):
            return it.route.node
    return None


def _serves_uploads(code: Codebase) -> bool:
    folders = (flow.node for it in code.facts.calls("express.static") for flow in upstream(it.argument(0)))
    return any(has_word(it, names_of(__name__)["folders"]) for it in words_in(folders))


def _by_hand(it: Handling) -> Call | None:
    """Flask serves all that is under `static`."""
    takes_files = any(each.place is Place.FILE for each in it.app.inputs(it.route))
    for call in (each for each in it.calls if takes_files and each.name == "save" and each.arguments):
        named = words_in(flow.node for flow in upstream(call.arguments[0]))
        if "filename" in named and any("static" in each for each in named):
            return call
    return None


def _looks_at_the_type(it: Handling) -> bool:
    return any(has_word(each, names_of(__name__)["checks"]) for each in words_in(it.nodes))
