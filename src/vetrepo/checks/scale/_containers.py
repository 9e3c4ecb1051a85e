"""Lists and maps that last as long as the process, and that its work adds to."""

from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.checks import Codebase, names_of
from vetrepo.checks.operations._provisions import is_service
from vetrepo.checks.scale._requests import is_served
from vetrepo.code.facts import Array, Assignment, Attribute, Binding, Call, Class, Name, Node, Object, Subscript


class Container(NamedTuple):
    name: str
    made: Assignment
    is_a_cache: bool


def containers(code: Codebase) -> list[Container]:
    names, found = names_of("memory_as_database"), {}
    is_a_worker = code.view(is_service) and not (code.app.routes or code.app.endpoints)
    adding = code.facts.calls_named(*names["adds"])
    changes = [it.receiver for it in adding if it.receiver and not it.receiver.member(it.name)]  # not its own method
    changes += [it.target.owner for it in code.facts.all(Assignment) if isinstance(it.target, Subscript)]
    for change in changes:
        if change.function and (is_a_worker or is_served(code, change) or change.file.declares("use server")):
            for made in makers_of(change):
                if isinstance(made.target, Binding | Attribute) and _lasts(code, made, change):
                    name = change.name if isinstance(change, Attribute) else made.target.name
                    found[made, name] = Container(name, made, any(word in name.lower() for word in names["caches"]))
    return list(found.values())


def makers_of(value: Node) -> Iterator[Assignment]:
    """The statements that make the container which it is, or is a part of."""
    kinds = names_of("memory_as_database")["kinds"]
    rebound = (it.value for name in value.trail if isinstance(name, Name) for it in name.bindings[1:] if it.value)
    for link in (*rebound, *value.chain):
        if isinstance(link, Array | Object) or (isinstance(link, Call) and link.callee.matches(*kinds)):
            while isinstance(link.parent, Object):
                link = link.parent
            if isinstance(link.parent, Assignment):
                yield link.parent
        elif isinstance(link, Call) and link.name not in ("get", "setdefault"):  # a copy
            return


def _lasts(code: Codebase, made: Assignment, change: Node) -> bool:
    function, owner = made.function, made.around(Class)
    if owner and (not function or function.name in ("__init__", "constructor")):
        instances = [it for it in code.facts.calls_named(owner.name) if it.callee.origin is owner]
        is_injected = any(it.matches("@nestjs/common.*") for it in owner.decorators)
        return is_injected or (bool(instances) and not any(is_served(code, it) for it in instances))
    is_in_a_factory = function and function.holds(change) and is_served(code, change) and not is_served(code, made)
    return not function or bool(is_in_a_factory)
