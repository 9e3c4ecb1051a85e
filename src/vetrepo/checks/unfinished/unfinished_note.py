from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.unfinished.todo_comment import is_grave, notes


def find(code: Codebase) -> Iterator[Seen]:
    return filter(is_grave, code.view(notes))
