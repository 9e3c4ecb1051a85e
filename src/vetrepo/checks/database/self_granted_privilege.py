from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.database._misuses import misuses_of


def find(code: Codebase) -> Iterator[Seen]:
    return misuses_of(code, "self-granted-privilege")
