"""Any tool's lock file as a list of constraints, so that one installer serves them all."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from vetrepo.ecosystems.python.manifests import Manifests, dig

LOCK_FILES = ("uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock", "requirements-dev.lock")


@dataclass(frozen=True)
class Lock:
    path: str
    constraints: tuple[str, ...]


def lock_of(manifests: Manifests) -> Lock | None:
    name = next(filter(manifests.has, LOCK_FILES), None)
    if name is None:
        return None
    versions: dict[str, set[Version]] = defaultdict(set)
    for package, version in _locked(manifests, name):
        with suppress(InvalidVersion):
            versions[canonicalize_name(package)].add(Version(Version(version).public))
    versions.pop(manifests.name, None)
    # A lock that covers several Pythons holds several versions. The newest that fits this Python is the one it means.
    constraints = (
        f"{package}=={max(found)}" if len(found) == 1 else f"{package}>={min(found)},<={max(found)}"
        for package, found in sorted(versions.items())
        if found and re.fullmatch(r"[a-z0-9-]+", package)
    )
    return Lock(posixpath.normpath(manifests.project.file(name)), tuple(constraints))


def _locked(manifests: Manifests, name: str) -> Iterator[tuple[str, str]]:
    if name == "Pipfile.lock":
        with suppress(ValueError):
            lock = json.loads(manifests.text(name))
            for package, details in (dig(lock, "develop", expect=dict) | dig(lock, "default", expect=dict)).items():
                yield package, dig(details, "version", expect=str).removeprefix("==")
    elif name == "requirements-dev.lock":
        yield from re.findall(r"^([\w.-]+)==([^\s;]+)", manifests.text(name), re.MULTILINE)
    else:
        lock = manifests.toml(name)
        for entry in filter(_from_an_index, dig(lock, "package", expect=list) + dig(lock, "packages", expect=list)):
            yield dig(entry, "name", expect=str), dig(entry, "version", expect=str)


def _from_an_index(entry: Any) -> bool:
    source = dig(entry, "source", expect=dict)
    return not source or "registry" in source or source.get("type") == "legacy"
