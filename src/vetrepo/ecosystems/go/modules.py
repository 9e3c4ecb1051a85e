"""What a `go.mod` declares."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from vetrepo.ecosystems.compiled.steps import folder_of, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.images import runtime_pins
from vetrepo.ecosystems.inventory import Inventory, Usage
from vetrepo.records.audit import Basis, Package, Scope
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.compiled import go_setting
from vetrepo.registries.versions import GO
from vetrepo.source import Snapshot

_LISTS_ALL = (1, 17)  # from this Go on, `go.mod` lists every module that is built


@dataclass(frozen=True)
class Requirement:
    name: str
    version: str
    direct: bool
    location: Location


@dataclass(frozen=True)
class Module:
    name: str = ""
    go: tuple[int, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    replacements: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by `name` or `name version`
    toolchain: Requirement | None = None  # the oldest Go that builds it

    def built(self, required: Requirement) -> Requirement | None:
        """What is built in its place. None for a folder."""
        replacements = self.replacements
        new = replacements.get(f"{required.name} {required.version}") or replacements.get(required.name)
        return required if not new else replace(required, name=new[0], version=new[1]) if new[1:] else None


def find_projects(snapshot: Snapshot) -> list[Project]:
    """Code from before modules has no manifest, and is one project."""
    manifests = manifests_named(snapshot, "go.mod")
    if manifests := [path for path in manifests if f"/{path}" not in Globs("*/_* */testdata/*")]:  # as Go ignores
        return [Project(path=folder_of(path), ecosystem="go", manifest=path) for path in manifests]
    folders = [posixpath.dirname(f.path) for f in snapshot.files if f.path.endswith(".go") and f.role is Role.PRODUCT]
    return [Project(path=posixpath.commonpath(folders) or ".", ecosystem="go")] if folders else []


def read_module(snapshot: Snapshot, project: Project) -> Module:
    path = project.manifest or ""
    said: dict[str, list[tuple[list[str], int, str]]] = {}
    for verb, words, line, comment in _directives(snapshot.read_text(path)):
        said.setdefault(verb, []).append((words, line, comment))
    toolchains = (
        Requirement("stdlib", version[0], False, Location(path=path, line=line))
        for words, line, _ in (*said.get("toolchain", ()), *said.get("go", ()))
        if (version := re.search(r"\d{1,4}\.\d{1,4}(?:\.\d{1,4})?", words[0]))
    )
    replacements = (" ".join(words).partition("=>") for words, _, _ in said.get("replace", ()))
    return Module(
        name=next((words[0] for words, _, _ in said.get("module", ())), ""),
        go=next((tuple(map(int, re.findall(r"\d{1,4}", words[0])[:3])) for words, _, _ in said.get("go", ())), ()),
        requirements=tuple(
            Requirement(words[0], words[1], "indirect" not in comment, Location(path=path, line=line))
            for words, line, comment in said.get("require", ())
            if len(words) == 2
        ),
        replacements={old.strip(): tuple(new.split()) for old, _, new in replacements},
        toolchain=next(toolchains, None),
    )


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    """A version in `go.mod` is the one that is built, so each is pinned."""
    module = read_module(snapshot, project)
    imported = {each.module for file in code if file.role is Role.PRODUCT for each in file.imports}
    longest_first = sorted((each.name for each in module.requirements), key=len, reverse=True)
    used = {next((name for name in longest_first if f"{path}/".startswith(f"{name}/")), "") for path in imported}
    dependencies = tuple(
        Dependency(
            name=each.name,
            constraint=each.version,
            runtime=each.name in used,
            bound="pinned" if module.built(each) else "local",
            location=each.location,
        )
        for each in module.requirements
        if each.direct or each.name in used  # the mark is stale until `go mod tidy` is run
    )
    product = [file for file in code if file.role is Role.PRODUCT]
    commands = {folder_of(file.path) for file in product if file.is_entry_point}
    return Declared(
        dependencies,
        library=not commands
        or (project.path not in commands and project.path in map(folder_of, (f.path for f in product))),
        lock_file=project.file("go.sum") if snapshot.has(project.file("go.sum")) else None,
        name=module.name,
        unreadable=(project.manifest,) if project.manifest and not module.name else (),
    )


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    """`go.mod` does not say for what an indirect module is needed, so each counts as shipped."""
    module = read_module(snapshot, project)
    tools = {each.name for each in declared.dependencies if not each.runtime}
    imported = {f"{each.module}/" for file in code if file.role is Role.PRODUCT for each in file.imports}
    if tools and len(tools) == len(declared.dependencies):  # then only the tests can need them
        tools = {each.name for each in module.requirements if not any(p.startswith(f"{each.name}/") for p in imported)}
    lists_all = module.go >= _LISTS_ALL
    required = [*module.requirements, *(() if lists_all else _only_in_go_sum(snapshot, project, module))]
    built = {each: module.built(each) for each in required}
    locked = [
        _package(new, "locked", Scope.DEVELOPMENT if old.name in tools else Scope.RUNTIME)
        for old, new in built.items()
        if new
    ]
    owner = "/".join(module.name.split("/")[:2])
    patterns = [*filter(None, [owner, *go_setting("GOPRIVATE").split(",")])]
    # A fork or a copy may keep the flaws of its original, under a name that no advisory has.
    forked = {old.name for old, new in built.items() if not new or new.name != old.name}
    return Inventory(
        GO,
        direct=tuple(each for each in declared.dependencies if each.name not in forked),
        locked=(*locked, *_standard_library(snapshot, project, module, declared.library)),
        is_private=lambda name: any(fnmatchcase(f"{name}/", f"{pattern}/*") for pattern in patterns),
        usage=Usage(None, None, frozenset()),
        whole=lists_all or declared.lock_file is not None,
        binds_users=True,  # they get these versions, unless something else asks for newer ones
        foreign=tuple(name for name in sorted(forked - tools) if not f"{name}/".startswith(f"{owner}/")),
    )


def _only_in_go_sum(snapshot: Snapshot, project: Project, module: Module) -> Iterator[Requirement]:
    """The newest version of each module whose code, and not only whose `go.mod`, has a checksum."""
    path = project.file("go.sum")
    known = {each.name for each in module.requirements} | {new[0] for new in module.replacements.values() if new}
    lines = (line.split() for line in snapshot.read_text(path).split("\n"))
    sums = [words for words in lines if len(words) == 3 and "/" not in words[1] and GO.key(words[1])]
    newest = {name: version for name, version, _ in sorted(sums, key=lambda words: GO.key(words[1]))}
    return (Requirement(name, newest[name], False, Location(path=path)) for name in newest if name not in known)


def _standard_library(snapshot: Snapshot, project: Project, module: Module, library: bool) -> Iterator[Package]:
    """It is compiled into a program, by the Go of its image or else of `go.mod`. A library's users bring their own."""
    if library:
        return
    for version, place in runtime_pins(snapshot, project, "go", builds=True)[:1]:
        if version.count(".") == 1:  # that tag follows the newest patch
            yield _package(Requirement("stdlib", f"{version}.x", False, place), "newest_allowed", Scope.RUNTIME)
        else:
            yield _package(Requirement("stdlib", version, False, place), "pinned", Scope.RUNTIME)
        return
    if oldest := module.toolchain:
        version = ".".join([*oldest.version.split("."), "0"][:3])
        yield _package(replace(oldest, version=version), "oldest_allowed", Scope.RUNTIME)


def _package(required: Requirement, basis: Basis, scope: Scope) -> Package:
    name, version = required.name, required.version.removeprefix("v")
    return Package(
        name=name, version=version, basis=basis, scope=scope, direct=required.direct, location=required.location
    )


def entry_points(snapshot: Snapshot, project: Project) -> list[str]:
    return []  # `go.mod` names none, and the index finds each `func main`


def _directives(text: str) -> Iterator[tuple[str, list[str], int, str]]:
    """The verb, the words after it, the line and its comment. In a block, each line takes the block's verb."""
    block = None
    for number, line in enumerate(text.split("\n"), 1):
        code, _, comment = line.partition("//")
        words = code.replace('"', "").replace("(", " ( ").split()
        if words[1:] == ["("]:
            block = words[0]
        elif words == [")"]:
            block = None
        elif len(words := [block, *words] if block else words) > 1:
            yield words[0], words[1:], number, comment
