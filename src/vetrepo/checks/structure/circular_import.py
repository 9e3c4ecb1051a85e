from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, ticked
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import Class, File, Function, If, Import

_LARGE = 5  # files


def find(code: Codebase) -> Iterator[Seen]:
    """A package and its own modules, and tables or types that refer to each other, do so by design."""
    yield from (Seen(it[0], 1, ticked(it)) for it in code.index.import_cycles if len(it) >= _LARGE)
    if not is_self_contained(code):
        return
    by_design = {table.path for table in code.app.tables if table.node} | {*code.paths("__init__.py", "index.*")}
    by_design |= {it.path for it in code.facts.files.values() if it.all(Class) and not it.all(Function)}
    cycles = [it for it in code.index.import_cycles if len(it) < _LARGE and by_design.isdisjoint(it)]
    yield from (Seen(cycle[0], 1, ticked(cycle)) for cycle in cycles)
    for file in (it for it in code.view(Reach).live if it.is_python and it.path not in by_design):
        deferred = {it.origin.file: it for it in file.all(Import) if it.function and not it.around(If)}
        for other, imported in deferred.items():
            if other is not file and other.path not in by_design and _loads(other, file):
                yield at(imported, ticked(sorted([file.path, other.path])), ", which an import inside a function hides")


def _loads(importer: File, file: File) -> bool:
    return any(it.origin.file is file for it in importer.all(Import) if not (it.function or it.around(If)))
