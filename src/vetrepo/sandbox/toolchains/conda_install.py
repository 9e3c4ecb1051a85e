"""Solving and installing with rattler. Slow to import, and needed only the first time."""

import asyncio
import os
import stat
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

import rattler
from rattler.install import InstallerReporter

from vetrepo.records.progress import Progress, Update

_CHANNEL = "conda-forge"


def channel_host() -> str:
    return urlsplit(rattler.Channel(_CHANNEL).base_url).hostname or _CHANNEL


def install(specs: Sequence[str], folder: Path, prefix: str, cache: Path, progress: Progress) -> dict[str, str]:
    """Fill `folder` with packages that expect to be found at `prefix`, and give their versions by name."""
    message = f"Fetching {specs[0].removesuffix(' *')} from {_CHANNEL}"

    async def solve_and_link() -> list[rattler.RepoDataRecord]:
        client = rattler.Client.default_client()
        records = await rattler.solve(
            [_CHANNEL],
            specs,
            gateway=rattler.Gateway(cache_dir=cache / "repodata", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            folder,
            cache_dir=cache / "packages",
            client=client,
            execute_link_scripts=False,
            alternative_target_prefix=prefix,
            reporter=_Reporter(records, message, progress),  # type: ignore[abstract]  # the rest do nothing
        )
        return records

    progress(Update(message, 0.0))
    records = asyncio.run(solve_and_link())
    _open_to_all(folder)
    progress(Update(message, 1.0))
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
