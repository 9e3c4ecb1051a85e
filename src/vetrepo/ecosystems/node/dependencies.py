"""What a sub-project's manifests declare: dependencies, a lock file, entry points."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.node.clients import lock_files
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import read_manifest, read_package
from vetrepo.ecosystems.node.pages import entry_page
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.source import Snapshot
from vetrepo.source.manifest import SECTIONS, Manifest

Bound = Literal["pinned", "ranged", "open", "url", "local"]

# The first that matches the whole constraint holds; anything else is a range.
_BOUNDS: tuple[tuple[Bound, str], ...] = (
    ("local", r"(file|link|portal|workspace):.*|[.~]{0,2}/.*"),
    ("url", r"(?!catalog:)[\w+]+:.*|git@.*|[\w.-]+/[\w.-]+(#.*)?"),
    ("pinned", r"[=v]*\d+\.\d+\.\d+([-+][\w.+-]+)?"),
    ("open", r"[*xX]?|>=?\s*0(\.0){0,2}|[a-z][a-z-]*"),
)
_PACKAGE_NAME = re.compile(r"((?:@\w[\w.-]*/)?\w[\w.-]*)(?:/.*)?")


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    if not project.manifest:
        return Declared((), library=False, undeclared=tuple(sorted(imported_packages(code))))
    package = read_package(snapshot, project.manifest)
    members = {member.name for member in package.members}
    product = {manifest.path for manifest in (package.root, *package.product_members)}
    found: dict[tuple[str, str], Dependency] = {}
    for manifest in package.manifests:
        for dependency in _dependencies(manifest, members, ships=manifest.path in product):
            key = dependency.name, dependency.constraint
            if key not in found or (dependency.runtime and not found[key].runtime):
                found[key] = dependency
    locks = [package.root.file(name) for name in lock_files(package)]
    # One that is too large to read comes as no text.
    parsed = [read_manifest(snapshot, path) for path in locks if path.endswith(".json") and snapshot.read_text(path)]
    return Declared(
        tuple(found.values()),
        library=package.is_library,
        name=package.root.name,
        lock_file=next(iter(locks), None),
        unreadable=tuple(manifest.path for manifest in (*package.manifests, *parsed) if manifest.problem),
    )


def entry_points(snapshot: Snapshot, project: Project) -> list[str]:
    if not project.manifest:
        return [page] if (page := entry_page(snapshot, project)) else []
    package = read_package(snapshot, project.manifest)
    files = []
    for manifest in (package.root, *package.product_members):
        named = [*manifest.commands.values(), manifest.main_file or "", *manifest.scripts.get("start", "").split()]
        files += [path for path in map(manifest.file, named) if snapshot.role(path) is Role.PRODUCT]
    return list(dict.fromkeys(files))


def imported_packages(code: Sequence[CodeFile]) -> set[str]:
    """The third-party packages that product code imports."""
    modules = (each.module for file in code if file.role is Role.PRODUCT for each in file.imports)
    return {name for module in modules if (name := package_name(module))}


def package_name(module: str) -> str | None:
    """`@scope/name` for `@scope/name/file`. None for a path, a URL or a part of Node."""
    match = _PACKAGE_NAME.fullmatch(module)
    return match[1] if match and match[1] not in known().built_in else None


def bound_of(constraint: str) -> Bound:
    versions = re.sub(r"^npm:@?[^@]+@?|^jsr:(@[^@]+@?)?", "", constraint.strip())  # an alias: `npm:other@^1.2.3`
    return next((bound for bound, pattern in _BOUNDS if re.fullmatch(pattern, versions)), "ranged")


def _dependencies(manifest: Manifest, members: set[str], *, ships: bool) -> Iterator[Dependency]:
    for section in SECTIONS:
        for name, constraint in manifest.table(section).items():
            yield Dependency(
                name=name,
                constraint=constraint,
                runtime=ships and section != "devDependencies",
                bound="local" if name in members else bound_of(constraint),
                location=Location(path=manifest.path, line=manifest.line_of(section, name)),
            )
