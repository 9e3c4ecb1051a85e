from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._words import words_in
from vetrepo.checks.facades._screens import Screens
from vetrepo.code.facts import Element, Import, Literal


def find(code: Codebase) -> Iterator[Seen]:
    app, screens, names = code.app, code.view(Screens), names_of(__name__)
    has_a_server = any(it.kind == "server" for it in app.frameworks) or app.routes or app.queries or app.requests
    if has_a_server or any(has_word(it.module, names["clients"]) for it in code.facts.all(Import)):
        return
    if {*names["sends"]}.isdisjoint(word for file in code.facts.files.values() for word in words_in(file.nodes)):
        kinds = (it.attributes["type"] for file in screens.files for it in file.all(Element) if "type" in it.attributes)
        yield from [screens.seen(it) for it in kinds if "password" in words_in(it.find(Literal))][:1]
