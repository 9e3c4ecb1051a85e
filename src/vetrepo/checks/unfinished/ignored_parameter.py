from collections import Counter
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, ticked
from vetrepo.checks.unfinished._mentions import quoted
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import Assignment, Attribute, Function, Literal, Name, Parameter


def find(code: Codebase) -> Iterator[Seen]:
    """Only one with a plain default, which a caller would take for an option."""
    functions = [it for file in code.view(Reach).live for it in file.all(Function)] if is_self_contained(code) else []
    namesakes = Counter(it.name for it in functions)
    for function in functions:
        is_dictated = function.decorators or (function.owner and function.owner.bases)
        is_its_own = namesakes[function.name] == 1 or function.name in ("__init__", "constructor")
        if function.name and is_its_own and not is_dictated and "locals" not in function.file.names:
            options = (it for it in function.parameters if isinstance(it.default, Literal) and it.name[:1].isalpha())
            if ignored := [it.name for it in options if all(_is_only_kept(code, use) for use in _uses(it))]:
                yield at(function, ticked(ignored))


def _uses(parameter: Parameter) -> list[Name]:
    function = parameter.function
    return [it for it in parameter.file.names.get(parameter.name, ()) if function and function.holds(it)]


def _is_only_kept(code: Codebase, use: Name) -> bool:
    match use.parent:
        case Assignment(target=Attribute(owner=Name(name="self" | "this"), name=name)):
            stores = {store.target for store, _ in code.facts.stores.get(name, ())}
            is_read = any(it.name == name and it not in stores for it in code.facts.all(Attribute))
            return not is_read and name not in code.view(quoted)
    return False
