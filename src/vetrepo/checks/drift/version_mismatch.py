import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.drift._documents import changelog_of, manifests_of
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import string

_VERSION = re.compile(r"(?i)\W*(?:version |release |v)?(\d{1,3})\.(\d{1,4})(?:\.(\d{1,4}))?")


def find(code: Codebase) -> Iterator[Seen]:
    stated = {path: str(table.get("version")) for path, table in list(code.view(manifests_of).items())[:1]}
    modules = (file for file in code.view(Reach).product if file.path.count("/") < 3)
    stated |= {file.path: string(it) or "" for file in modules if (it := file.variables.get("__version__"))}
    numbers = {path: number for path, text in stated.items() if (number := _number(text))}
    path, passages = code.view(changelog_of)
    released = max((_number(heading) for it in passages for heading in it.headings), default=())
    if numbers and released > max(numbers.values()):  # a changelog that lags behind misleads nobody
        numbers[path] = released
    if len(set(numbers.values())) > 1:
        told = (f"{'.'.join(map(str, number))} in `{place}`" for place, number in numbers.items())
        yield Seen(list(numbers)[-1], None, ", ".join(told))


def _number(text: str) -> tuple[int, ...]:
    return tuple(int(part or 0) for part in found.groups()) if (found := _VERSION.match(text)) else ()
