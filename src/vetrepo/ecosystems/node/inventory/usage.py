"""Declared packages that nothing uses, and imports that nothing declares."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence

from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.inventory import Locked, Usage, never_named, unconditional_imports
from vetrepo.ecosystems.node.dependencies import package_name
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import Package, manifest_paths, read_manifest
from vetrepo.records.audit import Mention
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.source.manifest import SECTIONS


def _is_used_without_an_import(name: str) -> bool:
    words = name.rpartition("/")[2].split("-")
    return name in known().used_without_an_import or any(word in known().tool_words for word in words)


def usage_of(package: Package, code: Sequence[CodeFile], declared: Declared, lock: Sequence[Locked]) -> Usage:
    loaded: dict[str, Location] = {}
    for file in code:
        for statement in unconditional_imports(package.snapshot, file) if file.role is Role.PRODUCT else ():
            if name := package_name(statement.module):
                loaded.setdefault(name, Location(path=file.path, line=statement.line))
    if declared.unreadable or not code:
        return Usage(None, None, frozenset(loaded))
    return Usage(_unused(package, code, declared, lock), _undeclared(package, loaded, lock), frozenset(loaded))


def _unused(
    package: Package, code: Sequence[CodeFile], declared: Declared, lock: Sequence[Locked]
) -> tuple[Mention, ...]:
    required = {name for manifest in package.manifests for name in manifest.table("dependencies")}
    used = {package_name(each.module) or each.module for file in code for each in file.imports}
    used |= {peer for entry in lock for peer in entry.peers}
    # Scripts, and the settings that tools keep in the manifest.
    settings = json.dumps(
        [
            value
            for each in package.manifests
            for key, value in each.fields.items()
            if key not in (*SECTIONS, "keywords")
        ]
    )
    suspects = {
        each.name: each.location
        for each in declared.dependencies
        if each.runtime and each.bound != "local" and each.name in required - used
        if not _is_used_without_an_import(each.name) and each.name not in settings
    }
    signs = {name: re.compile(rf"""{re.escape(name)}(?<![\w.-].{{{len(name)}}})["'`/\s]""").search for name in suspects}
    unused = never_named(package.snapshot, (p for p in _files(package) if not p.endswith("package.json")), signs)
    return tuple(Mention(name=name, location=suspects[name]) for name in sorted(unused))


def _undeclared(package: Package, loaded: dict[str, Location], lock: Sequence[Locked]) -> tuple[Mention, ...]:
    """A package that the lock file holds for another's sake does get installed, and is left out."""
    snapshot = package.snapshot
    suspects = loaded.keys() - package.dependencies.keys() - {entry.name for entry in lock}
    if not suspects:
        return ()
    for path in manifest_paths(snapshot):
        manifest = read_manifest(snapshot, path)
        if manifest.folder == "." or f"{package.root.folder}/".startswith(f"{manifest.folder}/") or not lock:
            suspects -= manifest.dependencies.keys()
        suspects.discard(manifest.name)
    # A bundler's alias is named for a folder of the project, or in its settings.
    own = {part.partition(".")[0] for path in _files(package) for part in path.split("/")}
    families = {_family(name) for name in package.dependencies if not lock}
    signs = {
        name: re.compile(rf"""["'^\s]{re.escape(name.partition("/")[0])}["'/:$]""").search
        for name in suspects
        if name.removeprefix("@").partition("/")[0] not in own
        if name not in known().provided_by_the_host and f"@types/{name}" not in package.dependencies
        if _family(name) not in families
    }
    settings = (path for path in _files(package) if posixpath.basename(path) in Globs("*config* *rc*"))
    missing = never_named(snapshot, (path for path in settings if snapshot.role(path) is Role.CONFIG), signs)
    return tuple(Mention(name=name, location=loaded[name]) for name in sorted(missing))


def _family(name: str) -> str:
    """`@mui/material` brings `@mui/system` along, and `react-router-dom` brings `react-router`."""
    return name.partition("/")[0] if "/" in name else "-".join(name.split("-")[:2])


def _files(package: Package) -> Iterator[str]:
    folder = "" if package.root.folder == "." else f"{package.root.folder}/"
    return (file.path for file in package.snapshot.files if file.path.startswith(folder))
