from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import Attribute, Function, Literal, Operation, reached

_MOST_COPIES = 4  # more are an interface that each module offers


def find(code: Codebase) -> Iterator[Seen]:
    reach, by_name = code.view(Reach), defaultdict(list)
    for file in (
        (it for it in reach.live if not reach.is_found_by_name(it) and ".browser." not in it.path)
        if is_self_contained(code)
        else ()
    ):
        for name, binding in file.variables.items():
            is_telling = len(name) > 4 and not any(fnmatchcase(name, it) for it in names_of(__name__)["everywhere"])
            if is_telling and isinstance(function := binding.value, Function) and not function.decorators:
                by_name[name.replace("_", "").lower()].append(function)
    for twins in (it for it in by_name.values() if 2 <= len(it) <= _MOST_COPIES):
        one, other = _steps(twins[0]), _steps(twins[1])
        delegates = any(it in reached(each) for each in twins for it in twins if it is not each)
        is_ported = twins[0].file.is_python != twins[1].file.is_python  # each language has its own words for a step
        shared = len(one & other) * (2 if is_ported else 1)
        if 2 * shared >= max(len(one), len(other), 3) and not delegates:
            how = "as copies" if one == other else "and the versions differ"
            yield at(twins[0], twins[0].name, f"{ticked(it.file.path for it in twins)}, {how}")


def _steps(function: Function) -> set[object]:
    """What it does, whatever its variables are called."""
    members = {it.name.replace("_", "").lower() for it in function.find(Attribute)}
    return {*members, *(it.value for it in function.find(Literal)), *(it.operator for it in function.find(Operation))}
