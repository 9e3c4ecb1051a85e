"""Where the code reads and writes data files that it names."""

from pathlib import PurePosixPath
from typing import NamedTuple

from vetrepo.checks import Codebase, names_of
from vetrepo.code.facts import Call, Literal, Node, string, upstream


class FileUse(NamedTuple):
    call: Call
    path: Node
    name: str
    mode: str  # `r`, `w` or `a`


def file_uses(code: Codebase) -> list[FileUse]:
    names, uses = names_of("file_as_database"), []
    for call in code.facts.calls_named("open", *names["reads"], *names["writes"], *names["appends"]):
        is_of_a_path = call.file.is_python and call.receiver and not call.callee.matches(*names["opens"])
        path = call.receiver if is_of_a_path else call.argument(0, "file")
        mode = string(call.argument(0 if is_of_a_path else 1, "mode")) if call.name == "open" else None
        mode = "w" if call.name in names["writes"] else "a" if call.name in names["appends"] else (mode or "r")[0]
        texts = (it.node.value for it in upstream(path, _reads_a_file) if isinstance(it.node, Literal))
        files = (PurePosixPath(text) for text in texts if isinstance(text, str))
        named = dict.fromkeys(file.name for file in files if file.suffix in names["suffixes"])
        uses += [FileUse(call, path, name, mode) for name in named if path]
    return uses


def _reads_a_file(node: Node) -> bool:
    """A path that is made of what a file holds is not that file's path."""
    return isinstance(node, Call) and node.name in ("open", *names_of("file_as_database")["reads"])


def is_scratch(use: FileUse) -> bool:
    return bool({"tmp", "temp"} & {*PurePosixPath(string(use.path) or "").parts})
