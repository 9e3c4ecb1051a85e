from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Class,
    Node,
    Object,
    Parameter,
    Subscript,
    is_discarded,
)

_ON_PURPOSE = ("cache", "memo", "registry")


def find(code: Codebase) -> Iterator[Seen]:
    """The linter counts every mutable default as untidy. These are the ones that are changed."""
    shared: dict[Node, str] = {
        it.default: it.name for it in code.facts.all(Parameter) if it.file.is_python and it.default
    }
    for owner in (it for it in code.facts.all(Class) if it.file.is_python and not it.bases and not it.decorators):
        fields = (it for it in owner.fields.values() if it.name not in code.facts.stores)
        shared |= {it.value: f"{owner.name}.{it.name}" for it in fields if it.value and "__init__" in owner.methods}
    shared = {
        it: name for it, name in shared.items() if isinstance(it, Array | Object) and not name.endswith(_ON_PURPOSE)
    }
    changed = [it.receiver for it in code.facts.calls_named("append", "extend", "add", "update") if it.receiver]
    changed += [it.target.owner for it in code.facts.all(Assignment) if isinstance(it.target, Subscript)]
    for call in (it for it in code.facts.calls("Object.assign") if it.function and it.arguments):
        names = (it.name for it in call.arguments[0].trail if type(it) is Binding and not it.function)
        yield from (at(call, it) for it in names if "default" in it.lower() and not is_discarded(call))
    for holder in changed if shared else ():
        for step in holder.trail:
            value = step.default if isinstance(step, Parameter) else step
            if value in shared and not (isinstance(holder, Attribute) and isinstance(holder.owner.origin, Class)):
                yield at(value, shared[value])
