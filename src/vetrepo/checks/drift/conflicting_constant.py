from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import UNKNOWN, Binding, constant


def find(code: Codebase) -> Iterator[Seen]:
    names, reach = names_of(__name__), code.view(Reach)
    given: dict[str, dict[str, Binding]] = defaultdict(dict)
    for file in reach.live if is_self_contained(code) else ():
        is_one_of_several = reach.is_found_by_name(file) or "settings" in file.path or "config/" in file.path
        for name, binding in file.variables.items() if not is_one_of_several else ():
            if name.isupper() and _is_any(name, names["shared_facts"]) and not _is_any(name, names["each_ones_own"]):
                value = constant(binding)
                if value is not UNKNOWN and (type(value) in (int, float) or _is_any(name, names["places"])):
                    given[name].setdefault(f"{value:g}" if isinstance(value, float) else str(value)[:60], binding)
    for name, values in given.items():
        if len(values) > 1:
            told = " but ".join(f"`{value}` in `{it.file.path}`" for value, it in list(values.items())[:3])
            yield at(next(iter(values.values())), name, told)


def _is_any(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
