from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.unfinished._reach import Reach, offered_by
from vetrepo.code.facts import File, Function

_WORTH_TELLING = 0.03  # of the product's code


def find(code: Codebase) -> Iterator[Seen]:
    reach = code.view(Reach)
    dead = [file for file in reach.dead if file.all(Function)]
    if _size(dead) >= _WORTH_TELLING * _size(reach.product):
        for file in sorted(dead, key=lambda file: -len(file.nodes)):
            names = offered_by(file)
            yield Seen(file.path, 1, file.path, f", and it holds {ticked(names)}" if names else "")


def _size(files: list[File]) -> int:
    return sum(len(file.nodes) for file in files)
