from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.scale._files import file_uses, is_scratch
from vetrepo.checks.scale._requests import is_served
from vetrepo.code.facts import string


def find(code: Codebase) -> Iterator[Seen]:
    for use in code.view(file_uses):
        if use.mode == "w" and is_scratch(use) and is_served(code, use.call):
            yield at(use.call, string(use.path) or use.name)
