from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import file_uses
from vetrepo.checks.hazards._shapes import same
from vetrepo.code.facts import upstream


def find(code: Codebase) -> Iterator[Seen]:
    """Of a file that the program reads its state back from."""
    uses = file_uses(code.facts)
    loaded = code.facts.calls("json.load", "json.loads", "JSON.parse", "pickle.load")
    sources = {it.node for call in loaded for it in upstream(call.argument(0))} if uses else set()
    states = [it.path for it in uses if it.mode == "r" and it.call in sources]
    return (
        at(it.call)
        for it in uses
        if it.mode == "w" and any(path.file is it.call.file and same(it.path, path) for path in states)
    )
