"""Prefixes built from conda-forge, kept in a depot. One that is there is never changed, unless it is damaged."""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from filelock import FileLock

from vetrepo.errors import UnavailableError
from vetrepo.programs import in_folder
from vetrepo.records.progress import Progress
from vetrepo.sandbox.agent.prefixes import damaged_packages
from vetrepo.sandbox.command import Toolchain
from vetrepo.sandbox.destinations import Destinations
from vetrepo.settings import Network, Settings
from vetrepo.text import one_line

SANDBOX_ROOT = "/opt/vetrepo/conda"  # where toolchains are built to be found
LABEL = "vetrepo.json"

# A fuller match specification could name another channel or a URL, and versions may come from a target's files.
_NAME = re.compile(r"[a-z0-9_][a-z0-9_.-]*")
_VERSIONS = re.compile(r"[\w.*,|<>=!~+ -]+")


class Label(NamedTuple):
    """What a prefix says that it holds."""

    folder: str
    name: str
    version: str
    extras: Sequence[str]

    def text(self) -> str:
        return json.dumps({"name": self.name, "version": self.version, "extras": self.extras})


@dataclass(frozen=True)
class Wanted:
    name: str
    versions: str = "*"
    extras: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not all(map(_NAME.fullmatch, (self.name, *self.extras))) or not _VERSIONS.fullmatch(self.versions):
            raise UnavailableError(f"{str(self)!r} does not name a conda-forge package and its versions.")

    def __str__(self) -> str:
        return one_line(self.name if self.versions == "*" else f"{self.name} {self.versions}")

    @property
    def folder(self) -> str:
        return f"{self.name}-{hashlib.sha256(repr((self.versions, sorted(self.extras))).encode()).hexdigest()[:8]}"

    @property
    def specs(self) -> list[str]:
        return [f"{self.name} {self.versions.replace(' ', '')}", *self.extras]

    def label(self, installed: Mapping[str, str]) -> Label:
        return Label(self.folder, self.name, installed[self.name], sorted(self.extras))

    def accepts(self, label: Label) -> bool:
        return (label.name, label.extras) == (self.name, sorted(self.extras)) and fits(label.version, self.versions)


class Depot(Protocol):
    name: str
    root: str  # where whoever runs its programs sees it

    def labels(self) -> Mapping[str, str]:
        """The text of each prefix's label, by its folder."""

    def is_whole(self, folder: str) -> bool: ...

    def fill(self, wanted: Wanted, cache: Path, progress: Progress) -> Label:
        """In place of a damaged prefix, if there is one."""


class FolderDepot:
    def __init__(self, folder: Path, root: str) -> None:
        self.folder, self.name, self.root = folder, folder.name, root

    def labels(self) -> Mapping[str, str]:
        return {path.parent.name: path.read_text("utf-8", "replace") for path in self.folder.glob(f"*/{LABEL}")}

    def is_whole(self, folder: str) -> bool:
        return not damaged_packages(self.folder / folder)

    def fill(self, wanted: Wanted, cache: Path, progress: Progress) -> Label:
        from vetrepo.sandbox.toolchains import conda_install

        unfinished = cache / f"{self.name}-{wanted.folder}"
        label = wanted.label(
            conda_install.install(wanted.specs, unfinished, f"{self.root}/{wanted.folder}", cache, progress)
        )
        (unfinished / LABEL).write_text(label.text(), "utf-8")
        self.folder.mkdir(exist_ok=True)
        shutil.rmtree(self.folder / wanted.folder, ignore_errors=True)
        unfinished.rename(self.folder / wanted.folder)
        return label


class CondaForge:
    def __init__(self, settings: Settings, progress: Progress, destinations: Destinations) -> None:
        self._settings = settings
        self._progress = progress
        self._destinations = destinations

    def toolchain(self, name: str, versions: str, extras: Sequence[str], depot: Depot) -> Toolchain:
        wanted = Wanted(name, versions, extras)
        label = _newest(depot, wanted) or self.fetch(depot, wanted)
        return Toolchain(name, label.version, f"{depot.root}/{label.folder}", "conda-forge")

    def program(self, package: str, program: str, versions: str = "*") -> Path:
        """For use on this machine, outside the sandbox."""
        folder = self._settings.cache_dir / "programs"
        prefix = Path(self.toolchain(package, versions, (), FolderDepot(folder, str(folder))).prefix)
        for place in (prefix / "bin", prefix / "Library" / "bin", prefix):
            if found := in_folder(place, program):
                return found
        raise UnavailableError(f"The conda-forge package {package} has no program named {program}.")

    def fetch(self, depot: Depot, wanted: Wanted) -> Label:
        if self._settings.network is Network.NONE:
            state = "is damaged in the cache" if wanted.folder in depot.labels() else "is not on this machine"
            raise UnavailableError(f"{wanted} {state}: allow the network once to fetch it.")
        from vetrepo.sandbox.toolchains.conda_install import channel_host

        cache = self._settings.cache_dir / "conda"
        try:
            with FileLock(cache / f"{depot.name}-{wanted.folder}.lock"):
                if found := _newest(depot, wanted):  # another run has fetched it meanwhile
                    return found
                self._destinations.announce(channel_host(), "programs from conda-forge")
                return depot.fill(wanted, cache, self._progress)
        except Exception as error:  # rattler's errors share no base class
            raise UnavailableError(f"{wanted} could not be had from conda-forge: {one_line(str(error))}") from error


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


def _newest(depot: Depot, wanted: Wanted) -> Label | None:
    fitting = []
    for folder, text in depot.labels().items():
        with suppress(ValueError, TypeError):
            if wanted.accepts(label := Label(folder, **json.loads(text))):
                fitting.append(label)
    fitting.sort(key=lambda label: [int(part) for part in re.findall(r"\d+", label.version)], reverse=True)
    return next((label for label in fitting if depot.is_whole(label.folder)), None)
