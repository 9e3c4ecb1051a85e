from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.unfinished._reach import Reach, is_self_contained, stem_of
from vetrepo.code.facts import Array, Assignment, Attribute, Binding, Call, File, Import, Node, Object, Subscript


def find(code: Codebase) -> Iterator[Seen]:
    for file in code.view(Reach).live if is_self_contained(code) else ():
        changed = [it.target.owner for it in file.all(Assignment) if isinstance(it.target, Attribute | Subscript)]
        calls = (it for it in file.all(Call) if it.name in names_of(__name__)["changes"])
        changed += [it.receiver for it in calls if it.receiver and not it.receiver.member(it.name)]
        if reached := {name: node for node in changed if node.function and (name := _anothers_global(node))}:
            yield at(next(iter(reached.values())), ticked(reached), file.path)


def _anothers_global(node: Node) -> str:
    origin = node.origin
    if isinstance(origin, File):
        is_a_store = isinstance(store := node.parent, Attribute) and isinstance(store.parent, Assignment)
        return f"{stem_of(origin.path)}.{store.name}" if is_a_store and isinstance(store, Attribute) else ""
    if not isinstance(origin, Object | Array) or origin.function or origin.file is node.file:
        return ""
    owner = next((it for it in reversed(node.trail) if isinstance(it, Binding) and it.file is origin.file), None)
    is_imported = any(isinstance(it, Import) for it in node.trail) or isinstance(node, Attribute)
    return f"{stem_of(origin.file.path)}.{owner.name}" if owner and is_imported else ""
