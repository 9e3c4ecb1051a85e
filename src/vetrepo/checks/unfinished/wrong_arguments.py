from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.unfinished._fit import misfit
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import Function


def find(code: Codebase) -> Iterator[Seen]:
    for file in code.view(Reach).live if is_self_contained(code) else ():
        for function in filter(_has_one_signature, file.all(Function)) if file.is_python else ():
            for call in function.callers:
                if call.name != "__init__" and (how := misfit(call, function)):
                    yield at(call, call.name, how)


def _has_one_signature(function: Function) -> bool:
    """No decorator, subclass or second definition can stand in for it."""
    if own := function.owner:
        return function.name == "__init__" and not (function.decorators or own.decorators or own.bases or own.keywords)
    is_alone = len(function.file.scope.bindings.get(function.name, ())) == 1
    return is_alone and not function.decorators and not function.function
