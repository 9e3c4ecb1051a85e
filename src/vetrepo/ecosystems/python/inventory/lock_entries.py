"""Any Python tool's lock file, as entries that say what each package needs."""

import json
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from vetrepo.ecosystems.inventory import Locked
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.locks import LOCK_FILES
from vetrepo.ecosystems.python.manifests import Manifests, dig
from vetrepo.registries.versions import PYPI

_NOT_FROM_AN_INDEX = ("git", "path", "url", "file", "vcs", "directory", "archive")
_GROUP = re.compile(r"""["']([\w.-]+)["'] in dependency_groups""")  # in a marker of pylock.toml


def read_lock(manifests: Manifests) -> tuple[str, list[Locked]]:
    """Its path and its entries. Of several versions of a package, the newest comes first."""
    name = next(filter(manifests.has, ("requirements.lock", *LOCK_FILES)), None)
    if name is None:
        return _workspace_lock(manifests)
    if name == "Pipfile.lock":
        entries = _pipenv(manifests.text(name))
    elif name.startswith("requirements"):
        entries = _pins(manifests.text(name), runtime=name == "requirements.lock")
    else:
        entries = _tables(manifests.toml(name))
    return manifests.project.file(name), list(entries)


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
            yield Locked(PYPI.canonical(name), version, dict.fromkeys(needs, ""), runtime=runtime, public=not private)


def _index(table: object) -> str:
    return dig(table, "source", "registry", expect=str) or dig(table, "index", expect=str)


def _names(listed: object) -> Iterator[str]:
    """From a table keyed by name, a list of tables, or a list of requirements."""
    for item in listed if isinstance(listed, list | dict) else ():
        yield PYPI.canonical(re.split(r"[^\w.-]", item)[0] if isinstance(item, str) else dig(item, "name", expect=str))
