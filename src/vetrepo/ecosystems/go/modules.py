"""What a `go.mod` declares."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from vetrepo.ecosystems.compiled.steps import folder_of, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import Inventory, Usage
from vetrepo.records.audit import Package, Scope
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.compiled import go_setting
from vetrepo.registries.versions import GO
from vetrepo.source import Snapshot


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
    replaced: frozenset[str] = frozenset()


def find_projects(snapshot: Snapshot) -> list[Project]:
    """Code from before modules has no manifest, and is one project."""
    manifests = manifests_named(snapshot, "go.mod")
    if manifests := [path for path in manifests if not re.search(r"(?:^|/)(?:_|testdata/)", path)]:  # as Go ignores
        return [Project(path=folder_of(path), ecosystem="go", manifest=path) for path in manifests]
    folders = [posixpath.dirname(f.path) for f in snapshot.files if f.path.endswith(".go") and f.role is Role.PRODUCT]
    return [Project(path=posixpath.commonpath(folders) or ".", ecosystem="go")] if folders else []


def read_module(snapshot: Snapshot, project: Project) -> Module:
    path = project.manifest or ""
    said: dict[str, list[tuple[list[str], int, str]]] = {}
    for verb, words, line, comment in _directives(snapshot.read_text(path)):
        said.setdefault(verb, []).append((words, line, comment))
    return Module(
        name=next((words[0] for words, _, _ in said.get("module", ())), ""),
        go=next((tuple(map(int, re.findall(r"\d{1,4}", words[0])[:3])) for words, _, _ in said.get("go", ())), ()),
        requirements=tuple(
            Requirement(words[0], words[1], "indirect" not in comment, Location(path=path, line=line))
            for words, line, comment in said.get("require", ())
            if len(words) == 2
        ),
        replaced=frozenset(words[0] for words, _, _ in said.get("replace", ())),
    )


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    """A version in `go.mod` is the one that is built, so each is pinned."""
    module = read_module(snapshot, project)
    imported = {each.module for file in code if file.role is Role.PRODUCT for each in file.imports}
    dependencies = tuple(
        Dependency(
            name=each.name,
            constraint=each.version,
            runtime=any(f"{path}/".startswith(f"{each.name}/") for path in imported),
            bound="local" if each.name in module.replaced else "pinned",
            location=each.location,
        )
        for each in module.requirements
        if each.direct
    )
    product = [file for file in code if file.role is Role.PRODUCT]
    commands = {folder_of(file.path) for file in product if file.is_entry_point}
    return Declared(
        dependencies,
        library=not commands
        or (project.path not in commands and project.path in map(folder_of, (f.path for f in product))),
        lock_file=project.file("go.sum") if snapshot.has(project.file("go.sum")) else None,
        unreadable=(project.manifest,) if project.manifest and not module.name else (),
    )


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    module = read_module(snapshot, project)
    direct = {each.name: Scope.RUNTIME if each.runtime else Scope.DEVELOPMENT for each in declared.dependencies}
    locked = tuple(
        Package(
            name=each.name,
            version=each.version.removeprefix("v"),
            basis="locked",
            scope=direct.get(each.name, Scope.UNCLEAR),
            direct=each.direct,
            location=each.location,
        )
        for each in module.requirements
        if each.name not in module.replaced
    )
    owner = "/".join(module.name.split("/")[:2])
    patterns = [*filter(None, [owner, *go_setting("GOPRIVATE").split(",")])]
    return Inventory(
        GO,
        direct=tuple(each for each in declared.dependencies if each.bound != "local"),
        locked=locked,
        is_private=lambda name: any(fnmatchcase(f"{name}/", f"{pattern}/*") for pattern in patterns),
        usage=Usage(None, None, frozenset()),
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
