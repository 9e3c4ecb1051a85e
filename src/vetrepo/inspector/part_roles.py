"""Which sub-projects are the application, and which are libraries that it never uses."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vetrepo.ecosystems import ECOSYSTEMS, applications
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.knowledge.schema import packages_of
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import PartRole, Project
from vetrepo.source import Snapshot


@dataclass(frozen=True)
class Candidate:
    snapshot: Snapshot
    project: Project
    code: Sequence[CodeFile]
    declared: Declared

    @cached_property
    def product(self) -> list[CodeFile]:
        return [file for file in self.code if file.role is Role.PRODUCT]

    @cached_property
    def uses(self) -> frozenset[str]:
        """The names of the packages that it depends on, and of the modules that its product code imports."""
        modules = {each.module for file in self.product for each in file.imports}
        tops = {_top(module) for module in modules}
        declared = {each.name for each in self.declared.dependencies if each.runtime or not self.declared.library}
        return frozenset(name.lower() for name in (*modules, *tops, *declared))

    @cached_property
    def names(self) -> frozenset[str]:
        """What another part would call it: its package, its folder, or a module at its top."""
        inside = (self.project.relative(file.path).removeprefix("src/") for file in self.product)
        modules = (_top(path) for path in inside if path.endswith(".py"))
        named = (self.declared.name, posixpath.basename(self.project.path), *modules)
        return frozenset(name.lower() for name in named if name not in ("", "."))

    @property
    def serves(self) -> bool:
        return not self.uses.isdisjoint(packages_of("server"))

    @property
    def has_pages(self) -> bool:
        return not self.uses.isdisjoint(packages_of("front_end"))

    @property
    def has_an_entry_point(self) -> bool:
        named = ECOSYSTEMS[self.project.ecosystem].entry_points(self.snapshot, self.project)
        return bool(named) or any(file.is_entry_point for file in self.product)

    def relies_on(self, library: "Candidate") -> bool:
        """An import by path, as `../lib/cart` is, names the folder among its segments."""
        words = self.uses.union(*(name.split("/") for name in self.uses if name.startswith(".")))
        return not words.isdisjoint(library.names)


def part_roles(candidates: Sequence[Candidate]) -> dict[Project, PartRole]:
    libraries = [each for each in candidates if each.declared.library]
    others = [each for each in candidates if not (each.declared.library or _is_an_aside(each, libraries))]
    application = [each for each in others if each.serves or each.has_pages] or [
        each for each in others if each.has_an_entry_point and not _lies_in_one_of(each, libraries)
    ]
    roles = {each.project: PartRole.APPLICATION for each in application}
    if application:
        roles |= {each.project: PartRole.UNUSED_LIBRARY for each in _unused(libraries, others)}
    return roles


def _top(module: str) -> str:
    return module.partition("/")[0].partition(".")[0]


def _is_an_aside(candidate: Candidate, libraries: Sequence[Candidate]) -> bool:
    """Documentation, a developer's tool, or what only shows off a library."""
    folder = candidate.project.path
    if folder != "." and (applications.is_tooling(folder) or candidate.uses & packages_of("documentation")):
        return True
    shown = [library for library in libraries if candidate.relies_on(library)]
    if applications.is_a_showcase(folder):
        return bool(shown if candidate.serves else libraries)
    return _lies_in_one_of(candidate, shown)


def _lies_in_one_of(candidate: Candidate, libraries: Sequence[Candidate]) -> bool:
    folder = candidate.project.path
    return any(each.project.path != folder and each.project.holds(f"{folder}/") for each in libraries)


def _unused(libraries: Sequence[Candidate], users: Sequence[Candidate]) -> Iterator[Candidate]:
    """A packaged server is used by request, not by import."""
    used = [*users, *(each for each in libraries if each.serves)]
    for user in used:  # it grows as the libraries that they rely on are found
        used += [each for each in libraries if each not in used and user.relies_on(each)]
    return (each for each in libraries if each not in used)
