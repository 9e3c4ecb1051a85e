"""Solving and installing with rattler. Slow to import, and needed only the first time."""

import asyncio
import hashlib
import os
import shutil
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

import rattler
from rattler import package_streaming
from rattler.install import InstallerReporter

from vetrepo.records.progress import Progress, Update
from vetrepo.sandbox.agent.prefixes import damaged_packages

_CHANNEL = "conda-forge"
_INSTALLER = "micromamba >=2.9"
_OLDEST_CONTAINER = {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"}
_DOWNLOADS_AT_ONCE = 8


def channel_host() -> str:
    return urlsplit(rattler.Channel(_CHANNEL).base_url).hostname or _CHANNEL


def on_offer(spec: str, cache: Path) -> str:
    """The version that a Linux sandbox would get."""
    return _versions(_solve([spec], "linux-64", cache))[spec]


def install(specs: Sequence[str], folder: Path, prefix: str, cache: Path, progress: Progress) -> dict[str, str]:
    """Fill `folder` with packages for this machine that expect to be found at `prefix`, and give their versions."""
    progress(Update(message := _fetching(specs), 0.0))
    records = _solve(specs, None, cache)

    def link() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        linking = rattler.install(
            records,
            folder,
            cache_dir=cache / "packages",
            client=rattler.Client.default_client(),
            execute_link_scripts=False,
            alternative_target_prefix=prefix,
            reporter=_Reporter(records, message, progress),  # type: ignore[abstract]  # the rest do nothing
        )
        asyncio.run(linking)

    link()
    if damaged := damaged_packages(folder):  # a prefix's files are hard links, so its damage reaches the cache
        for package in damaged:
            shutil.rmtree(cache / "packages" / package, ignore_errors=True)
        link()
    _open_to_all(folder)
    progress(Update(message, 1.0))
    return _versions(records)


def download(
    specs: Sequence[str], platform: str, folder: Path, cache: Path, progress: Progress
) -> tuple[list[Path], dict[str, str]]:
    """The archives for a Linux container, in the order in which to install them, and their versions."""
    progress(Update(message := _fetching(specs), 0.0))
    records = _solve(specs, platform, cache)
    archives = _download_all(records, folder, _Reporter(records, message, progress))  # type: ignore[abstract]
    progress(Update(message, 1.0))
    return archives, _versions(records)


def installer(platform: str, folder: Path, cache: Path) -> Path:
    """micromamba, which is one file and needs nothing but glibc."""
    records = [record for record in _solve([_INSTALLER], platform, cache) if record.name.normalized == "micromamba"]
    package_streaming.extract(_download_all(records, folder, None)[0], folder / "installer")
    return folder / "installer" / "bin" / "micromamba"


def _solve(specs: Sequence[str], platform: str | None, cache: Path) -> list[rattler.RepoDataRecord]:
    """With no platform, for this machine."""
    assumed = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in _OLDEST_CONTAINER.items()
    ]
    solving = rattler.solve(
        [_CHANNEL],
        specs,
        gateway=rattler.Gateway(cache_dir=cache / "repodata", client=rattler.Client.default_client()),
        platforms=[cast("Any", platform), "noarch"] if platform else None,
        virtual_packages=assumed if platform else rattler.VirtualPackage.detect(),
    )
    return asyncio.run(solving)


def _download_all(records: Sequence[rattler.RepoDataRecord], folder: Path, reporter: "_Reporter | None") -> list[Path]:
    async def fetch(position: int, client: rattler.Client, turns: asyncio.Semaphore) -> Path:
        record = records[position]
        async with turns:
            await package_streaming.download_to_path(client, record.url, path := folder / Path(record.file_name).name)
        with path.open("rb") as file:
            if record.sha256 and hashlib.file_digest(file, "sha256").digest() != record.sha256:
                raise ValueError(f"{record.file_name} did not match its published hash")
        if reporter:
            reporter.on_populate_cache_complete(position)
        return path

    async def fetch_all() -> list[Path]:
        client, turns = rattler.Client.default_client(), asyncio.Semaphore(_DOWNLOADS_AT_ONCE)
        return await asyncio.gather(*(fetch(position, client, turns) for position in range(len(records))))

    return asyncio.run(fetch_all())


def _fetching(specs: Sequence[str]) -> str:
    return f"Fetching {specs[0].removesuffix(' *')} from {_CHANNEL}"


def _versions(records: Sequence[rattler.RepoDataRecord]) -> dict[str, str]:
    return {record.name.normalized: str(record.version) for record in records}


class _Reporter(InstallerReporter):
    """Turns many downloads into one fraction."""

    def __init__(self, records: Sequence[rattler.RepoDataRecord], message: str, progress: Progress) -> None:
        self._names = [record.name.normalized for record in records]
        self._sizes = [record.size or 1 for record in records]
        self._done = [0] * len(records)
        self._shown = 0.0
        self._message = message
        self._progress = progress

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return self._names.index(package_name)

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._done[download_idx] = min(progress, self._sizes[download_idx])
        if (fraction := sum(self._done) / sum(self._sizes)) >= self._shown + 0.01:
            self._shown = fraction
            self._progress(Update(self._message, fraction))

    def on_populate_cache_complete(self, cache_entry: int) -> None:
        self.on_download_progress(cache_entry, self._sizes[cache_entry], None)


def _open_to_all(folder: Path) -> None:
    """Root's sandbox runs as another user, whom a strict umask would lock out."""
    for parent, _, names in os.walk(folder):
        for path in (Path(parent), *(Path(parent, name) for name in names)):
            mode = path.lstat().st_mode
            if not mode & stat.S_IROTH:
                path.chmod(stat.S_IMODE(mode) | (0o055 if mode & stat.S_IXUSR else 0o044))
