from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._words import words_in
from vetrepo.code.facts import Call, Node, string, upstream


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    takes = (it for it in code.facts.calls_named("single", "array", "fields") if it.callee.matches("multer*"))
    private = next((word for it in takes for word in words_in(it.find(Node)) if has_word(word, names["private"])), None)
    for served in code.facts.calls("express.static") if private else ():
        mount = served.parent
        is_bare = (
            isinstance(mount, Call)
            and len(mount.arguments) <= 2
            and (mount.arguments[0] is served or string(mount.arguments[0]))
        )
        folders = words_in(flow.node for flow in upstream(served.argument(0)))
        if private and is_bare and any(has_word(it, names["folders"]) for it in folders):
            yield at(served, private)
