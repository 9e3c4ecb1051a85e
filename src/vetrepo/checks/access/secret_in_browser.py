from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.code.facts import Literal


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for name, node, *_ in code.app.settings:
        if name.startswith(names["prefixes"]) and any(fnmatchcase(name, it) for it in names["secrets"]):
            is_a_client = any(isinstance(it, Literal) and it.value == "use client" for it in node.file.body.statements)
            if (is_a_client or not name.startswith("NEXT_")) and not code.app.routes_through(node):
                yield at(node, name)
