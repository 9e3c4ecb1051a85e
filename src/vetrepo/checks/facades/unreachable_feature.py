from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._reach import Reach, strings_in
from vetrepo.code.facts import Element


def find(code: Codebase) -> Iterator[Seen]:
    app, reach, names = code.app, code.view(Reach), names_of(__name__)
    called = {route for it in app.requests if it.node.file not in reach.dead for route in it.routes}
    for request in (it for it in app.requests if it.node.file in reach.dead and it.node.file.all(Element)):
        if request.routes and called.isdisjoint(request.routes) and has_word(request.url, names["money"]):
            name = request.node.file.path.rpartition("/")[2]
            yield at(
                request.node,
                name,
                f"it is the only screen that calls `{request.url}`, and it is never placed on a page",
            )
    texts = (text for file in code.facts.files.values() for text in strings_in(file))
    written = "\n".join([*texts, *reach.other_texts.values()]) if app.pages else ""
    for page in app.pages:
        last = page.path.rpartition("/")[2]
        if last.replace("-", "").isalpha() and not has_word(page.path, names["reached_otherwise"]):
            own = sum(text.count(last) for text in strings_in(page.node))
            if written.count(last) <= own and has_word(last, names["money"]):
                yield at(page.node, page.path, "nothing links to it", about=page.path)
