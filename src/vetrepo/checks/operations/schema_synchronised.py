from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.code.facts import Object, conditions, constant, entries


def find(code: Codebase) -> Iterator[Seen]:
    if not code.dependency("typeorm"):
        return
    chosen = [(it, value) for it in code.facts.all(Object) if (value := entries(it).get("synchronize"))]
    chosen = [(it, value) for it, value in chosen if not has_word(it.file.path, names_of(__name__)["not_live"])]
    if all(constant(value) is True and not conditions(it) for it, value in chosen):
        yield from (at(value) for _, value in chosen[:1])
