"""What `Cargo.toml` and `Cargo.lock` declare."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any, Literal

from vetrepo.ecosystems.compiled.steps import folder_of, line_holding, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import Inventory, Locked, Usage, from_urls, locked_packages, locks_all
from vetrepo.knowledge.schema import packages_of
from vetrepo.markup import parse_toml
from vetrepo.records.audit import Mention
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.versions import CARGO
from vetrepo.source import Snapshot

Table = dict[str, Any]

_SECTIONS = {"dependencies": True, "build-dependencies": False, "dev-dependencies": False}
_BUILT_BY_ANOTHER = re.compile(r"(?m)^(?:pyo3|napi|neon)\b")  # a part of a Python or Node package
_PUBLIC_SOURCE = "registry+https://github.com/rust-lang/"


def find_projects(snapshot: Snapshot) -> list[Project]:
    projects: list[Project] = []
    members: set[str] = set()
    for path in manifests_named(snapshot, "Cargo.toml"):
        project = Project(path=folder_of(path), ecosystem="rust", manifest=path)
        is_a_tool = "cargo-fuzz" in (text := snapshot.read_text(path))
        if path not in members and not is_a_tool and not _BUILT_BY_ANOTHER.search(text):
            projects.append(project)
            members.update(manifests_of(snapshot, project))
    return projects


def manifests_of(snapshot: Snapshot, project: Project) -> dict[str, Table]:
    """Its own, then those of its workspace's members and of the packages below it that it names by path."""
    own = project.manifest or ""
    root = read_table(snapshot, own)
    globs = [str(glob) for glob in _list(table_at(root, "workspace").get("members"))]
    globs += re.findall(r"""\bpath\s*=\s*["']([^"']+)""", snapshot.read_text(own))
    below = (file.path for file in snapshot.files if file.path.endswith("/Cargo.toml") and project.holds(file.path))
    folders = {path: project.relative(folder_of(path)) for path in below}
    members = [
        path for path in folders if any(fnmatchcase(folders[path], g.removeprefix("./").rstrip("/")) for g in globs)
    ]
    return {own: root} | {path: read_table(snapshot, path) for path in members}


def read_table(snapshot: Snapshot, path: str) -> Table:
    with suppress(ValueError):
        return parse_toml(snapshot.read_text(path))
    return {}


def table_at(table: Table, *keys: str) -> Table:
    for key in keys:
        table = table[key] if isinstance(table.get(key), dict) else {}
    return table


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    manifests = manifests_of(snapshot, project)
    shared = table_at(manifests[project.manifest or ""], "workspace", "dependencies")
    found: dict[str, Dependency] = {}
    for path, manifest in manifests.items():
        for each in _dependencies(manifest, shared, path, snapshot.read_text(path)):
            if each.name not in found or (each.runtime and not found[each.name].runtime):
                found[each.name] = each
    has_library = any(
        "lib" in table or snapshot.has(path.replace("Cargo.toml", "src/lib.rs")) for path, table in manifests.items()
    )
    serves = any(
        each.runtime and each.bound != "local" and each.name in packages_of("server") for each in found.values()
    )
    is_a_server = serves and any(file.is_entry_point and file.role is Role.PRODUCT for file in code)
    return Declared(
        tuple(found.values()),
        library=has_library and not is_a_server and not snapshot.has(project.file("src/main.rs")),
        lock_file=project.file("Cargo.lock") if snapshot.has(project.file("Cargo.lock")) else None,
        name=str(table_at(manifests[project.manifest or ""], "package").get("name", "")),
        unreadable=tuple(path for path, table in manifests.items() if not table),
    )


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    direct = tuple(each for each in declared.dependencies if each.bound not in ("local", "url"))
    lock = locked_in(snapshot.read_text(declared.lock_file or ""))
    private = {each.name for each in declared.dependencies} - {each.name for each in direct}
    own = project.manifest or ""
    license = table_at(read_table(snapshot, own), "package").get("license")
    claim = (
        Mention(name=license.replace("/", " OR "), location=Location(path=own)) if isinstance(license, str) else None
    )
    return Inventory(
        CARGO,
        direct=direct,
        locked=tuple(locked_packages(lock, declared.lock_file or own, direct, CARGO)),
        is_private=private.__contains__,
        usage=Usage(None, None, frozenset()),
        nameless=True,
        claimed_licenses=(claim,) if claim else (),
        whole=locks_all(lock, direct),
        foreign=from_urls(declared.dependencies),
    )


def locked_in(text: str) -> list[Locked]:
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        return [
            Locked(
                str(entry["name"]),
                str(entry["version"]),
                needs={
                    words[0]: "".join(words[1:2]) for words in map(str.split, entry.get("dependencies", ())) if words
                },
                public=entry.get("source", "").startswith(_PUBLIC_SOURCE),
            )
            for entry in parse_toml(text)["package"]
        ]
    return []


def entry_points(snapshot: Snapshot, project: Project) -> list[str]:
    roots = (
        path.replace("Cargo.toml", f"src/{name}.rs")
        for path in manifests_of(snapshot, project)
        for name in ("main", "lib")
    )
    return list(filter(snapshot.has, roots))


def _dependencies(manifest: Table, shared: Table, path: str, text: str) -> Iterator[Dependency]:
    targets = table_at(manifest, "target")
    for holder in (manifest, *(table_at(targets, target) for target in targets)):
        for section, runtime in _SECTIONS.items():
            for name, entry in table_at(holder, section).items():
                entry = shared.get(name, "*") if isinstance(entry, dict) and entry.get("workspace") else entry
                fields = entry if isinstance(entry, dict) else {"version": entry}
                constraint = str(fields.get("version", "*"))
                yield Dependency(
                    name=str(fields.get("package", name)),
                    constraint=f"^{constraint}" if constraint[:1].isdigit() else constraint,  # as Cargo reads it
                    runtime=runtime,
                    bound=_bound(fields, constraint),
                    location=Location(path=path, line=(line := line_holding(text, f"\n{name} ")) and line + 1),
                )


def _bound(fields: Table, constraint: str) -> Literal["pinned", "ranged", "open", "url", "local"]:
    if "path" in fields:
        return "local"
    if "git" in fields or "registry" in fields:
        return "url"
    return "pinned" if constraint.startswith("=") else "open" if constraint == "*" else "ranged"


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []
