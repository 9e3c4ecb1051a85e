"""Prefixes built from conda-forge, kept in the cache. One that is there is complete, and is never changed."""

import hashlib
import json
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.locks import locked
from vetrepo.sandbox.session import Toolchain
from vetrepo.settings import Network, Settings
from vetrepo.text import one_line

SANDBOX_ROOT = "/opt/vetrepo/conda"  # where toolchains are built to be found

_LABEL = "vetrepo.json"
# A fuller match specification could name another channel or a URL, and versions may come from a target's files.
_NAME = re.compile(r"[a-z0-9_][a-z0-9_.-]*")
_VERSIONS = re.compile(r"[\w.*,|<>=!~+ -]+")


class _Prefix(NamedTuple):
    folder: Path
    version: str


class CondaForge:
    def __init__(self, settings: Settings, progress: Progress, destinations: Destinations) -> None:
        self.toolchains = settings.cache_dir / "toolchains"
        self._settings = settings
        self._progress = progress
        self._destinations = destinations

    def toolchain(self, name: str, versions: str, extras: Sequence[str]) -> Toolchain:
        folder, version = self._prefix(self.toolchains, SANDBOX_ROOT, name, versions, sorted(extras))
        return Toolchain(name, version, f"{SANDBOX_ROOT}/{folder.name}", "conda-forge")

    def program(self, package: str, program: str, versions: str = "*") -> Path:
        root = self._settings.cache_dir / "programs"
        folder = self._prefix(root, str(root), package, versions, []).folder
        for place in (folder / "bin", folder / "Library" / "bin", folder):
            if found := shutil.which(place / program):
                return Path(found)
        raise UnavailableError(f"The conda-forge package {package} has no program named {program}.")

    def _prefix(self, root: Path, seen_at: str, name: str, versions: str, extras: list[str]) -> _Prefix:
        wanted = one_line(name if versions == "*" else f"{name} {versions}")
        if not all(map(_NAME.fullmatch, (name, *extras))) or not _VERSIONS.fullmatch(versions):
            raise UnavailableError(f"{wanted!r} does not name a conda-forge package and its versions.")
        if found := _existing(root, name, versions, extras):
            return found
        if self._settings.network is Network.NONE:
            raise UnavailableError(f"{wanted} is not on this machine: allow the network once to fetch it.")
        folder = root / f"{name}-{hashlib.sha256(repr((versions, extras)).encode()).hexdigest()[:8]}"
        try:
            with locked(self._settings.cache_dir / "conda" / f"{root.name}-{folder.name}.lock"):
                return _existing(root, name, versions, extras) or self._build(folder, seen_at, name, versions, extras)
        except Exception as error:  # rattler's errors share no base class
            raise UnavailableError(f"{wanted} could not be had from conda-forge: {one_line(str(error))}") from error

    def _build(self, folder: Path, seen_at: str, name: str, versions: str, extras: list[str]) -> _Prefix:
        from vetrepo.sandbox.toolchains import conda_install

        cache = self._settings.cache_dir / "conda"
        unfinished = cache / f"{folder.parent.name}-{folder.name}"
        shutil.rmtree(unfinished, ignore_errors=True)
        self._destinations.announce(conda_install.channel_host(), "programs from conda-forge")
        specs = [f"{name} {versions.replace(' ', '')}", *extras]
        version = conda_install.install(specs, unfinished, f"{seen_at}/{folder.name}", cache, self._progress)[name]
        (unfinished / _LABEL).write_text(json.dumps({"name": name, "version": version, "extras": extras}))
        folder.parent.mkdir(exist_ok=True)
        unfinished.rename(folder)
        return _Prefix(folder, version)


def fits(version: str, versions: str) -> bool:
    """Whether a version meets a conda version specifier."""
    if versions == "*":
        return True
    from rattler import Version, VersionSpec
    from rattler.exceptions import InvalidVersionError, InvalidVersionSpecError

    try:
        return VersionSpec(versions).matches(Version(version))
    except (InvalidVersionError, InvalidVersionSpecError):
        return False


def _existing(root: Path, name: str, versions: str, extras: list[str]) -> _Prefix | None:
    fitting = []
    for path in root.glob(f"{name}-*/{_LABEL}"):
        with suppress(OSError, ValueError):
            label = json.loads(path.read_bytes())
            if (label["name"], label["extras"]) == (name, extras) and fits(label["version"], versions):
                fitting.append(_Prefix(path.parent, label["version"]))
    return max(fitting, key=lambda prefix: [int(part) for part in re.findall(r"\d+", prefix.version)], default=None)
