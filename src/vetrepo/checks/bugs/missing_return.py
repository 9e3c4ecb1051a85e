from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import runs_after, with_call_sites
from vetrepo.code.facts import Attribute, Block, If, calls_reached, constant, is_discarded


def find(code: Codebase) -> Iterator[Seen]:
    for call in code.facts.calls_named("status", "sendStatus"):
        status = constant(call.argument(0))
        if not (isinstance(status, int) and status >= 400 and code.app.role_of(call.callee).startswith("response")):
            continue
        sending = call.parent.parent if isinstance(call.parent, Attribute) else call if call.name != "status" else None
        for place in with_call_sites(sending) if sending and is_discarded(sending) else ():
            block = place.parent
            if isinstance(block, Block) and not block.exits and isinstance(branch := block.parent, If):
                steps = (it for it in runs_after(branch) if not isinstance(it, If) or it.otherwise)
                later = (code.app.role_of(it.callee) for step in steps for it in calls_reached(step))
                yield from [at(call)] if any(it.startswith(("response", "next")) for it in later) else ()
