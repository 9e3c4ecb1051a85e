"""Whether a suite that passes says anything about the code in which a start crashed."""

import re
from collections.abc import Sequence

from vetrepo.code.import_graph import graph_and_cycles
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.sandbox import PROJECT

_FRAME = re.compile(rf"{PROJECT}/([^\s\"':()]+)(?:\", line |:)\d")


def crashed_in_untested_code(output: str, code: Sequence[CodeFile]) -> bool:
    """Its traceback names product files, and no test loads any of them."""
    product = {file.path for file in code if file.role is Role.PRODUCT}
    frames = {path.replace("/./", "/").removeprefix("./") for path in _FRAME.findall(output)} & product
    if not frames:
        return False
    graph, _ = graph_and_cycles("", code)
    loaded = [file.path for file in code if file.role is Role.TEST]
    seen = set(loaded)
    for path in loaded:  # it grows
        new = set(graph[path]) - seen
        seen |= new
        loaded += new
    return frames.isdisjoint(seen)
