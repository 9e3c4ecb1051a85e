"""Whether work is kept from interleaving with other work."""

from collections.abc import Iterable

from vetrepo.code.facts import Function, Literal, With

_SIGNS = ("transaction", "atomic", "lock", "acquire", "mutex", "runexclusive", "begin", "for_update", "for update")


def is_serialised(functions: Iterable[Function]) -> bool:
    """One of them takes a lock or begins a transaction."""
    for function in functions:
        held = [context for each in function.find(With) for context in each.contexts]
        names = [it.qualified for it in (*held, *function.decorators)] + [it.name for it in function.calls]
        names += [it.value for it in function.find(Literal) if isinstance(it.value, str) and it.value[:5].isupper()]
        if any(sign in name.lower() for name in names for sign in _SIGNS):
            return True
    return False
