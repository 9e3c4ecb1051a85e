from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._reach import Reach, strings_in
from vetrepo.code.facts import Call, CodeFacts, File, Name
from vetrepo.text import one_line


def find(code: Codebase) -> Iterator[Seen]:
    wires = names_of(__name__)["wires"]
    for file in code.view(Reach).live:
        for comment in (it for it in file.comments if any(f".{name}(" in it.text for name in wires)):
            line, path = comment.text.lstrip("#/ "), f"line.{file.suffix}"
            parsed = CodeFacts({path: line}).files.get(path)
            match parsed.body.statements if parsed and parsed.is_whole else ():
                case [Call() as call] if call.name in wires and not _has_a_successor(file, call):
                    yield at(comment, one_line(line, 100))


def _has_a_successor(file: File, call: Call) -> bool:
    """The same middleware or router is still there, perhaps with other arguments."""
    names = {it.name for argument in call.arguments for it in argument.find(Name)} - {"require"}
    wired = file.project.calls_named(call.name)
    return any(names & {name.name for name in it.find(Name)} or {*strings_in(call)} & {*strings_in(it)} for it in wired)
