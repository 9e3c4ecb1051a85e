from collections.abc import Iterator

from vetrepo.application import Access, Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.access._words import words_in
from vetrepo.code.facts import Import


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    if not any(has_word(it.module, names["cookie_sign_ins"]) for it in code.facts.all(Import)):
        return
    for it in code.view(handlings):
        route = it.route
        if (
            route.method in ("GET", "ANY")
            and route.access is Access.GUARDED
            and "{" in route.template
            and route.handler
        ):
            asks_how = any(has_word(each, names["of_a_post"]) for each in words_in(it.nodes))
            is_meant = it.is_named(names["deletes"]) and not it.is_named(names["slight"])
            if is_meant and Kind.DELETE in it.app.writes(route) and not asks_how and "/api/" not in route.path:
                yield it.seen()
