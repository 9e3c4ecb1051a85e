from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import Array, Loop, Name, loop_around


def find(code: Codebase) -> Iterator[Seen]:
    for inner in code.facts.all(Loop):
        outer, items = loop_around(inner), inner.collection
        if isinstance(items, Name) and isinstance(outer, Loop) and isinstance(outer.collection, Name):
            is_spelt_out = isinstance(items.origin, Array) and items.origin.items
            if items.bindings and items.bindings == outer.collection.bindings and not is_spelt_out:
                yield at(outer, items.name)
