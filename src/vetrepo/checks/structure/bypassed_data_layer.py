from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._reach import Reach, stem_of


def find(code: Codebase) -> Iterator[Seen]:
    names, reach = names_of(__name__), code.view(Reach)
    calls = {it.file: it for it in code.facts.calls(*names["connects"]) if not reach.is_found_by_name(it.file)}
    if layer := next((file for file in calls if stem_of(file.path) in names["layers"]), None):
        others = (file for file in reach.live if file in calls and stem_of(file.path) not in names["layers"])
        yield from (at(calls[it], it.path, layer.path) for it in others if it.is_python == layer.is_python)
