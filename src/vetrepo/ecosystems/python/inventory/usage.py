"""Declared packages that nothing uses, and imports that nothing declares.

A package's name does not tell the name of its module, so only packages whose modules we know are ever reported.
"""

import re
from collections.abc import Iterator, Sequence

from vetrepo.code import resolution
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import Locked, Usage, never_named, unconditional_imports
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.manifests import CONDA_FILES, Manifests
from vetrepo.records.audit import Mention
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.registries.versions import PYPI

_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "Pipfile", *CONDA_FILES)
_FROZEN_AT = 2


def usage_of(manifests: Manifests, code: Sequence[CodeFile], declared: Declared, lock: Sequence[Locked]) -> Usage:
    lists = {*map(manifests.project.file, _MANIFESTS), *manifests.requirement_files.values()}
    lists |= {each.location.path for each in declared.dependencies}
    loaded: dict[str, Location] = {}
    for module, place in _always_loaded(manifests, code, declared.library):
        loaded.setdefault(module, place)
    has_a_list = bool(declared.dependencies or declared.library) and not declared.unreadable
    return Usage(
        unused=_unused(manifests, code, declared, lock, lists) if has_a_list else None,
        undeclared=tuple(_undeclared(manifests, loaded, lock, lists)) if has_a_list else None,
        always_loaded=frozenset(name for module in loaded for name in _likely_packages(module)),
    )


def _always_loaded(manifests: Manifests, code: Sequence[CodeFile], library: bool) -> Iterator[tuple[str, Location]]:
    """In a library, only what importing it loads: its other modules may be optional integrations."""
    snapshot = manifests.snapshot
    product = {file.path: file for file in code if file.role is Role.PRODUCT}
    project = resolution.Project(snapshot.name, product)
    waiting = [path for path in product if not library or _is_front_door(manifests, path)]
    seen = set(waiting)
    for path in waiting:
        for statement in unconditional_imports(snapshot, product[path]):
            own = resolution.resolve(project, path, "python", statement)
            waiting += sorted(own - seen)
            seen |= own
            if not own and (module := statement.module.partition(".")[0]):
                yield module, Location(path=path, line=statement.line)


def _is_front_door(manifests: Manifests, path: str) -> bool:
    inside = manifests.project.relative(path).removeprefix("src/")
    is_first = inside.partition("/")[2] in ("__init__.py", "__main__.py", "main.py", "cli.py")
    return is_first or PYPI.canonical(inside.removesuffix(".py")) == manifests.name


def _likely_packages(module: str) -> set[str]:
    name = PYPI.canonical(module)
    return {known().package_of_module.get(module, name), f"python-{name}", f"py{name}"}


def _unused(
    manifests: Manifests, code: Sequence[CodeFile], declared: Declared, lock: Sequence[Locked], lists: set[str]
) -> tuple[Mention, ...] | None:
    runtime = {each.name: each for each in declared.dependencies if each.runtime}
    imported = {each.module.partition(".")[0] for file in code for each in file.imports}
    pinned = {name for name, each in runtime.items() if each.bound == "pinned"}
    if len(pinned.intersection(known().never_chosen)) >= _FROZEN_AT or not imported:
        return None
    needed = {name for entry in lock if entry.public for name in entry.needs}
    module_of = {package: module for module, package in known().package_of_module.items()}
    suspects = runtime.keys() & module_of.keys() - {*known().used_without_an_import, *known().often_indirect, *needed}
    signs = {
        name: re.compile(rf"(?:{module_of[name]}|{name})\b").search
        for name in suspects
        if module_of[name] not in imported and not any(name in other for other in runtime.keys() - {name})
    }
    others = (path for path in map(manifests.project.file, manifests.files) if path not in lists)
    unused = never_named(manifests.snapshot, others, signs)
    return tuple(Mention(name=name, location=runtime[name].location) for name in sorted(unused))


def _undeclared(
    manifests: Manifests, loaded: dict[str, Location], lock: Sequence[Locked], lists: set[str]
) -> Iterator[Mention]:
    """A name anywhere in a manifest counts as declared, since `setup.py` can compute its list."""
    snapshot = manifests.snapshot
    written = "\n".join(map(snapshot.read_text, sorted(lists))).lower().replace("_", "-").replace(".", "-")
    own = {part.partition(".")[0] for file in snapshot.files for part in file.path.split("/")}
    present = {entry.name for entry in lock} or known().often_indirect
    for module, place in sorted(loaded.items()):
        if (
            (name := known().package_of_module.get(module))
            and module not in own
            and name not in {*present, "setuptools", "pip"}
        ):
            signs = [name, rf"\b{PYPI.canonical(module)}\b", *map(re.escape, known().also_provided_by.get(name, ()))]
            if not re.search("|".join(signs), written):
                yield Mention(name=name, location=place)
