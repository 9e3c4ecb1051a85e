from collections import defaultdict
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.unfinished._reach import Reach, stem_of

_TOO_MANY = 4  # or one fewer, in a module that is called a grab bag


def find(code: Codebase) -> Iterator[Seen]:
    concerns = defaultdict(list)
    for concern, calls in names_of(__name__).items():
        for file in {call.file for call in code.facts.calls(*calls)}:
            concerns[file].append(concern)
    for file in {route.node.file for route in code.app.routes}:
        concerns[file].append("HTTP routes")
    for file in code.view(Reach).live:
        if len(concerns[file]) >= _TOO_MANY - (stem_of(file.path) in ("utils", "util", "helpers", "common")):
            yield Seen(file.path, 1, file.path, ", ".join(concerns[file]))
