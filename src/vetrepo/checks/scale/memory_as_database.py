from collections.abc import Iterator
from itertools import groupby

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.scale._containers import containers
from vetrepo.checks.scale._files import file_uses
from vetrepo.code.facts import upstream
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    writing = {use.call.file for use in code.view(file_uses) if use.mode == "w"}
    dumps = (it for it in code.facts.calls(*names_of(__name__)["dumps"]) if it.file in writing)
    saved = {flow.node for call in dumps for flow in upstream(call.argument(0))}
    kept = [it for it in code.view(containers) if not it.is_a_cache and it.made.value not in saved]
    for path, group in groupby(sorted(kept, key=lambda it: it.made.file.path), lambda it: it.made.file.path):
        own = list(group)
        is_fleeting = all(any(word in it.name.lower() for word in names_of(__name__)["fleeting"]) for it in own)
        yield at(own[0].made, ticked(it.name for it in own), path, Severity.LOW if is_fleeting else None)
