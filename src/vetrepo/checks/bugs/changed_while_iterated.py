from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import is_self_contained, same, with_call_sites
from vetrepo.code.facts import Block, Call, Loop, Node, Other, Subscript, loop_around


def find(code: Codebase) -> Iterator[Seen]:
    removals: list[tuple[Node, Node | None]]
    removals = [(it, it.receiver) for it in code.facts.calls_named("remove", "pop", "splice") if it.arguments]
    deleted = (it for it in code.facts.all(Other) if it.kind == "delete_statement")
    removals += [(it, item.owner) for it in deleted for item in it.children if isinstance(item, Subscript)]
    for removal, holder in removals if is_self_contained(code) else ():
        for place in with_call_sites(removal):
            loop = loop_around(place) if place is removal or place.function is not removal.function else None
            over = loop.collection if isinstance(loop, Loop) else loop and loop.receiver
            if isinstance(over, Call) and over.file.is_python and over.name in ("items", "keys", "values", "enumerate"):
                over = over.receiver or over.argument(0)
            if over and holder and same(over, holder) and not (isinstance(place.parent, Block) and place.parent.exits):
                yield at(removal, holder.text)
