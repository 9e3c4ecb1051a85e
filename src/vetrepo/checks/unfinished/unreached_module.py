from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Class, File, Function

_WORTH_TELLING = 0.03  # of the product's code


def find(code: Codebase) -> Iterator[Seen]:
    reach = code.view(Reach)
    dead = [file for file in reach.dead if file.all(Function)]
    if _size(dead) >= _WORTH_TELLING * _size(reach.product):
        for file in sorted(dead, key=lambda file: -len(file.nodes)):
            names = [it.name for it in (*file.all(Class), *file.all(Function)) if _is_offered(it)]
            yield Seen(file.path, 1, file.path, f", and it holds {ticked(names)}" if names else "")


def _is_offered(it: Class | Function) -> bool:
    is_a_type = isinstance(it, Class) and it.is_interface
    return it.name not in ("", "default") and not (
        is_a_type or it.name.startswith("_") or it.function or it.around(Class)
    )


def _size(files: list[File]) -> int:
    return sum(len(file.nodes) for file in files)
