from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.scale._reads import whole_table
from vetrepo.checks.scale._requests import is_served
from vetrepo.code.facts import Block, Call, Function, If, Loop, Name, Subscript


def find(code: Codebase) -> Iterator[Seen]:
    sifted = [it.collection for it in code.facts.all(Loop) if it.collection and _sifts(it)]
    sifting = code.facts.calls_named("filter", "find", "some")
    sifted += [it.receiver for it in sifting if it.receiver and isinstance(it.argument(0), Function)]
    for rows in (it for it in sifted if is_served(code, it)):
        is_narrowed = any(isinstance(it, Name) and it.bindings[1:] for it in rows.trail)  # `rows = rows.filter(…)`
        source = next((it for it in rows.chain if isinstance(it, Call) and it.name != "fetchall"), None)
        if (
            source
            and not is_narrowed
            and not isinstance(rows.origin, Subscript)
            and (table := whole_table(code, source))
        ):
            yield at(rows, table)


def _sifts(loop: Loop) -> bool:
    steps = loop.body.statements if isinstance(loop.body, Block) else [loop.body]
    return bool(loop.test) or (len(steps) == 1 and isinstance(steps[0], If) and not steps[0].otherwise)
