from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.operations._provisions import is_service
from vetrepo.code.facts import Literal, Node, Object, entries


def find(code: Codebase) -> Iterator[Seen]:
    """Only names are told: an address may hold a password."""
    if not code.view(is_service):
        return
    names = names_of(__name__)
    configurable = {read.node.file for read in code.app.settings}
    given = [(it, "port") for call in code.facts.calls(*names["listens"]) if (it := call.argument(0, "port"))]
    connections = code.facts.calls(*names_of("connection_per_request")["servers"], "sqlite3.connect")
    given += [(it, "database") for call in connections if (it := call.argument(0, "host"))]
    for file in (it for it in code.facts.files.values() if it not in configurable and "default" not in it.path):
        values: list[tuple[str, Node | None]] = [(name, it.value) for name, it in file.variables.items()]
        if any(word in file.path for word in names["files"]):
            values += [pair for it in file.all(Object) if not it.function for pair in entries(it).items()]
        fixed = {it: name for name, it in values if it and _is_fixed(it) and _is_a_setting(name)}
        fixed |= {it: what for it, what in given if it.file is file and _is_fixed(it)}
        if fixed:
            yield at(next(iter(fixed)), ticked(fixed.values()), file.path)


def _is_fixed(value: Node) -> bool:
    return isinstance(value, Literal) and bool(value.value) and value.value not in (True, "0.0.0.0", ":memory:")


def _is_a_setting(name: str) -> bool:
    return any(fnmatchcase(name.lower(), pattern) for pattern in names_of(__name__)["settings"])
