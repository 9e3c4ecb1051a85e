"""The error, and the line of the project's code, that a server's output or its error page names."""

import json
import re

from vetrepo.records.record import Location
from vetrepo.source import Snapshot
from vetrepo.text import one_line, printable
from vetrepo.use.places import walk

_PYTHON_FRAME = re.compile(r'File "([^"\n]+)", line (\d+)|([\w./-]+\.py):(\d+) in ')
_OTHER_FRAME = re.compile(r"([\w@./\[\]-]+\.(?:[cm]?[jt]sx?|java|kt|go|rs|rb|php|cs))(?::line |:|\()(\d+)")
_INSTALLED = re.compile(r"node_modules/|-packages/|/lib/python|/pkg/mod/|/vendor/|\.cargo/|/gems/|^internal/")
# The most telling kind first. Of chained errors the first is the cause.
_ERRORS = [
    re.compile(it, re.MULTILINE)
    for it in (
        r"^[ |]*((?:\w+\.)*\w*(?:Error|Exception|Exist|Found|Match|Configured|Returned)\b(?: \[\w+\])?: .+)$",
        r"^((?:\w+\.)+\w*(?:Error|Exception|Exist))$",
        r"\b(?<!Server )(\w*(?:Error|Exception)\b(?: \[\w+\])?: .+)$",
        r"(?i)^(?!.*\b(?:GET|POST|PUT|PATCH|DELETE) /)(.*\b(?:error|panic\w*|failed|cannot)\b.*)$",
    )
]
_TOLD = ("stack", "message", "error", "detail", "exception")
_SAYS_NOTHING = re.compile(r"(?i)(?:internal server error|server error)\b(?: \(500\)|: /\S*)?\W*$")


def printed_since(before: str, output: str) -> str:
    """A long output loses its middle, so the place is found by what came last."""
    return output[len(before) :] if output.startswith(before) else output.rpartition(before[-2000:])[2]


def error_in(output: str) -> str:
    """Empty if it names none."""
    text = _bounded(output)
    lines = (line for kind in _ERRORS for line in kind.findall(text) if not _SAYS_NOTHING.search(line))
    error = one_line(next(lines, ""), 2000)
    return error if len(error) <= 300 else f"{error[:120]}…{error[-179:]}"  # a query comes before what is wrong with it


def location_in(output: str, snapshot: Snapshot, folder: str = ".") -> Location | None:
    """The innermost frame that is the project's own. `folder` is that of the sub-project that printed it."""
    text = _bounded(output)
    in_python = [(it[1] or it[3], it[2] or it[4]) for it in _PYTHON_FRAME.finditer(text)]
    for name, line in [*reversed(in_python), *_OTHER_FRAME.findall(text)][:400]:
        if not _INSTALLED.search(name) and (path := _own(name, snapshot, folder)):
            return Location(path=path, line=int(line[:9]))
    return None


def _bounded(output: str) -> str:
    text = "\n".join(map(_unwrapped, printable(output[:100_000]).splitlines()))
    return "\n".join(line[:2000] for line in text.splitlines())


def _unwrapped(line: str) -> str:
    """A log in JSON, or a reply, holds the error as one of its values."""
    try:
        texts = [(keys[-1], it) for keys, it in walk(json.loads(line)) if keys and isinstance(it, str)]
    except (ValueError, RecursionError):
        return line.replace("\\n", "\n")
    return "\n".join(
        it if key == "stack" else f"Error: {it}" for key, it in sorted(texts, reverse=True) if key in _TOLD
    )


def _own(name: str, snapshot: Snapshot, folder: str) -> str | None:
    """A frame gives the whole path in the sandbox, a path from the sub-project, or in Java the file's name alone."""
    pieces = name.split("/")
    ends = ("/".join(pieces[start:]) for start in range(len(pieces)))
    if path := next((it for end in ends for it in (f"{folder}/{end}", end) if snapshot.has(it)), None):
        return path
    named = (
        [it.path for it in snapshot.files if it.path.endswith(f"/{name}")] if name.endswith((".java", ".kt")) else []
    )
    return named[0] if len(named) == 1 else None
