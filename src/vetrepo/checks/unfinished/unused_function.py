from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.unfinished._mentions import mentions, quoted
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Function


def find(code: Codebase) -> Iterator[Seen]:
    reach, used = code.view(Reach), code.view(mentions) | code.view(quoted)
    for file in (
        it for it in reach.live if not reach.is_found_by_name(it) and not {"getattr", "globals"} & {*it.names}
    ):
        if unused := [it for it in file.all(Function) if it.name not in used and _is_called_by_name(it)]:
            yield at(unused[0], ticked((it.label for it in unused), 6), file.path)


def _is_called_by_name(function: Function) -> bool:
    """No framework can be calling it: it has no decorator, and is in no class that extends another."""
    file, own, name = function.file, function.owner, function.name
    if function.decorators or any(fnmatchcase(name, it) for it in names_of(__name__)["called_by_others"]):
        return False
    if own:
        return file.is_python and not (
            own.bases or own.decorators or own.name.endswith(("Mixin", "Middleware", "Backend"))
        )
    if (default := file.exports.get("default")) and function in default.trail:
        return False
    return any(it and it.origin is function for it in (file.variables.get(name), file.exports.get(name)))
