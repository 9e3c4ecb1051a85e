"""Any tool's lock file as entries that say what each package needs, and as constraints for one installer."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from packaging.version import InvalidVersion, Version

from vetrepo.ecosystems.inventory import Locked
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.markup import dig
from vetrepo.registries.versions import PYPI

_LOCK_FILES = ("uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock", "requirements-dev.lock")


_NOT_FROM_AN_INDEX = ("git", "path", "url", "file", "vcs", "directory", "archive")
_GROUP = re.compile(r"""["']([\w.-]+)["'] in dependency_groups""")  # in a marker of pylock.toml


@dataclass(frozen=True)
class Lock:
    path: str
    constraints: tuple[str, ...]


def lock_of(manifests: Manifests) -> Lock | None:
    name = next(filter(manifests.has, _LOCK_FILES), None)
    if name is None:
        return None
    versions: dict[str, set[Version]] = defaultdict(set)
    entries = [entry for entry in _entries(manifests, name) if entry.from_an_index]
    shipped = {entry.name for entry in entries if entry.runtime}
    for entry in (entry for entry in entries if entry.runtime or entry.name not in shipped):
        with suppress(InvalidVersion):
            versions[entry.name].add(Version(Version(entry.version).public))
    versions.pop(manifests.name, None)
    # A lock that covers several Pythons holds several versions. The newest that fits this Python is the one it means.
    constraints = (
        f"{package}=={max(found)}" if len(found) == 1 else f"{package}>={min(found)},<={max(found)}"
        for package, found in sorted(versions.items())
        if found and re.fullmatch(r"[a-z0-9-]+", package)
    )
    return Lock(posixpath.normpath(manifests.project.file(name)), tuple(constraints))


def read_lock(manifests: Manifests) -> tuple[str, list[Locked]]:
    """Its path and its entries. Of several versions of a package, the newest comes first."""
    name = next(filter(manifests.has, ("requirements.lock", *_LOCK_FILES)), None)
    return (manifests.project.file(name), list(_entries(manifests, name))) if name else _workspace_lock(manifests)


def _entries(manifests: Manifests, name: str) -> Iterator[Locked]:
    if name == "Pipfile.lock":
        return _pipenv(manifests.text(name))
    if name.startswith("requirements"):
        return _pins(manifests.text(name), runtime=name == "requirements.lock")
    return _tables(manifests.toml(name))


def _workspace_lock(manifests: Manifests) -> tuple[str, list[Locked]]:
    """The members of a uv workspace share the lock file at its root."""
    folder = manifests.project.path
    while folder not in ("", "."):
        folder = posixpath.dirname(folder)
        if manifests.snapshot.has(path := posixpath.join(folder, "uv.lock")):
            root = Manifests(manifests.snapshot, manifests.project.model_copy(update={"path": folder or "."}))
            entries = list(_tables(root.toml("uv.lock")))
            return path, entries if any(entry.name == manifests.name for entry in entries) else []
    return "", []


def _pipenv(text: str) -> Iterator[Locked]:
    with suppress(ValueError, RecursionError):
        lock = json.loads(text)
        for section in ("default", "develop"):
            for name, details in dig(lock, section, expect=dict).items():
                version = dig(details, "version", expect=str).removeprefix("==")
                public = bool(version) and dig(details, "index", expect=str) in ("", "pypi")
                yield Locked(PYPI.canonical(name), version, runtime=section == "default", public=public)


def _pins(text: str, *, runtime: bool) -> Iterator[Locked]:
    for name, version in re.findall(r"^([\w.-]+)(?:\[.*\])?==([^\s;]+)", text, re.MULTILINE):
        yield Locked(PYPI.canonical(name), version, runtime=runtime or None)


def _tables(lock: dict[str, Any]) -> Iterator[Locked]:
    """uv, Poetry, PDM and pylock.toml each list a table for every package, the oldest version first."""
    tables = dig(lock, "package", expect=list) + dig(lock, "packages", expect=list)
    # An index that serves a well-known package is the public one, or a mirror of it.
    public = {_index(table) for table in tables if dig(table, "name", expect=str) in known().well_known}
    defaults = dig(lock, "default-groups", expect=list)
    for table in reversed(tables):
        source = dig(table, "source", expect=dict)
        if name := dig(table, "name", expect=str):
            elsewhere = any(key in table for key in _NOT_FROM_AN_INDEX) or (source and "registry" not in source)
            extras = [] if elsewhere else dig(table, "optional-dependencies", expect=dict).values()  # only those in use
            needs = [need for listed in (table.get("dependencies"), *extras) for need in _names(listed)]
            version = dig(table, "version", expect=str)
            private = elsewhere or (public and _index(table) not in public)
            groups = _GROUP.findall(dig(table, "marker", expect=str))
            runtime = False if groups and not {*groups} & {*map(str, defaults)} else None
            entry = Locked(PYPI.canonical(name), version, dict.fromkeys(needs, ""), runtime=runtime, public=not private)
            yield replace(entry, from_an_index=not source or "registry" in source or source.get("type") == "legacy")


def _index(table: object) -> str:
    return dig(table, "source", "registry", expect=str) or dig(table, "index", expect=str)


def _names(listed: object) -> Iterator[str]:
    """From a table keyed by name, a list of tables, or a list of requirements."""
    for item in listed if isinstance(listed, list | dict) else ():
        yield PYPI.canonical(re.split(r"[^\w.-]", item)[0] if isinstance(item, str) else dig(item, "name", expect=str))
