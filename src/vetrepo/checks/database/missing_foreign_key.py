from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.database._gaps import gaps_of


def find(code: Codebase) -> Iterator[Seen]:
    return gaps_of(code, "missing-foreign-key")
