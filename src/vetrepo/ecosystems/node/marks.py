"""Coverage for every runner and compiler: a call before each statement of the source says that it ran.

The runners' own coverage obeys the project's settings and pragmas, and does not say which test file ran a line.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from vetrepo.code.mutation import Source, Statement
from vetrepo.ecosystems.node import probes

REACHED = f"{probes.FOLDER}/reached.txt"  # written by `strength.js`

# A declaration is hoisted, so it can stand last and leave the file's opening and its line numbers alone.
_MARK = """
;function {name}(statement) {{
  var scope = typeof globalThis === "object" ? globalThis : global;
  if (scope.process && scope.process.vetrepoReached) scope.process.vetrepoReached("{file}:" + statement, scope);
}}
"""
_LINE = re.compile(r"^(\d{1,9}):(\d{1,9}) (.*)$", re.MULTILINE)


def marked(sources: Sequence[Source]) -> dict[str, bytes]:
    edits = {}
    for file, source in enumerate(sources):
        name = f"__vetrepo{file}"
        calls = {statement: f"{name}({number})" for number, statement in enumerate(source.statements)}
        edits[source.path] = source.preceded(calls) + _MARK.format(name=name, file=file).encode()
    return edits


def read_marks(reached: bytes, sources: Sequence[Source]) -> dict[str, dict[Statement, set[str]]]:
    """By file and statement, the test files that ran it. An empty name stands for a test file that we cannot tell."""
    found: dict[str, dict[Statement, set[str]]] = {source.path: defaultdict(set) for source in sources}
    for file, number, test_file in _LINE.findall(reached.decode(errors="replace")):
        if int(file) < len(sources) and int(number) < len((source := sources[int(file)]).statements):
            found[source.path][source.statements[int(number)]].add(test_file)
    return found
