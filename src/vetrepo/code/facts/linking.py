"""What the files of Java and Go see of each other without an import, and which class stands behind an interface."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable

from vetrepo.code.facts.file import File
from vetrepo.code.facts.nodes import Class, Function, Import, Name, Subscript
from vetrepo.code.facts.scope import Scope


def link(files: Iterable[File]) -> None:
    """A name is looked for in its file, then in its package, and in Java, for `import a.*`, in all the others."""
    packages: dict[str, list[File]] = defaultdict(list)
    for file in files:
        packages[posixpath.dirname(file.path)].append(file)
    everywhere = Scope(None, None, 0)
    for members in packages.values():
        scope = Scope(everywhere if members[0].suffix == "java" else None, None, 0)
        for file in members:
            file.scope.outer = scope
            for name, (first, *_) in file.scope.bindings.items():
                if not isinstance(first.value, Import) and (first.annotation or name not in scope.bindings):
                    scope.bindings[name] = [first]
        if members[0].suffix == "java":
            everywhere.bindings |= scope.bindings
        else:
            _link_go(members, scope)
    classes = [it for members in packages.values() for file in members for it in file.all(Class)]
    made = [it for it in classes if not it.is_interface and "mock" not in it.name.lower()]
    for interface in (it for it in classes if it.is_interface):
        interface.implementation = _implementation(interface, made)


def _link_go(files: list[File], package: Scope) -> None:
    exports = {name: bindings[0] for name, bindings in package.bindings.items()}
    for file in files:
        file.exports = {**exports}
        for name, method in file.methods:
            if (
                name in exports
                and isinstance(owner := exports[name].value, Class)
                and isinstance(method.value, Function)
            ):
                owner.members[method.name], method.value.owner = [method], owner


def _implementation(interface: Class, classes: list[Class]) -> Class | None:
    """The only one, or the only one that is named after it or lies beside it."""
    if interface.file.suffix == "go":
        found = [it for it in classes if interface.members and interface.members.keys() <= it.members.keys()]
    else:
        found = [it for it in classes if interface.name in _base_names(it)]
    stem = interface.name.lower().removesuffix("interface")
    for alike in (
        found,
        [it for it in found if stem in it.name.lower()],
        [it for it in found if it.file is interface.file],
        [it for it in found if posixpath.dirname(it.file.path) == posixpath.dirname(interface.file.path)],
    ):
        if len(alike) == 1:
            return alike[0]
    return None


def _base_names(definition: Class) -> list[str]:
    bases = (it.owner if isinstance(it, Subscript) else it for it in definition.bases)
    return [it.name for it in bases if isinstance(it, Name)]
