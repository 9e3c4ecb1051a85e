from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import Array, Assignment, Attribute, Class, Node, Object, Parameter, Subscript


def find(code: Codebase) -> Iterator[Seen]:
    """The linter counts every mutable default as untidy. These are the ones that are changed."""
    shared: dict[Node, str] = {
        it.default: it.name for it in code.facts.all(Parameter) if it.file.is_python and it.default
    }
    for owner in (it for it in code.facts.all(Class) if it.file.is_python and not it.bases and not it.decorators):
        fields = (it for it in owner.fields.values() if it.name not in code.facts.stores)
        shared |= {it.value: f"{owner.name}.{it.name}" for it in fields if it.value and "__init__" in owner.methods}
    shared = {it: name for it, name in shared.items() if isinstance(it, Array | Object) and it.text[0] != "("}
    changed = [it.receiver for it in code.facts.calls_named("append", "extend", "add", "update") if it.receiver]
    changed += [it.target.owner for it in code.facts.all(Assignment) if isinstance(it.target, Subscript)]
    for holder in changed if shared else ():
        for step in holder.trail:
            value = step.default if isinstance(step, Parameter) else step
            if value in shared and not (isinstance(holder, Attribute) and isinstance(holder.owner.origin, Class)):
                yield at(value, shared[value])
