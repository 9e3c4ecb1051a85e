"""Linux toolchains in a named volume. The host solves and downloads; a container with no network unpacks.

They are not unpacked on the host, whose disk may have neither symlinks nor names that differ only in case.
"""

import io
import secrets
import tarfile
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from vetrepo.records.progress import Progress, Update
from vetrepo.sandbox.backends.container.engine import MODEST_LIMITS, Engine
from vetrepo.sandbox.toolchains.conda import LABEL, SANDBOX_ROOT, Label, Wanted

TOOLCHAINS = "vetrepo-toolchains-"

# The prefix takes its name last, so one that is there is complete. It replaces a damaged one.
_UNPACK = f"""set -e; work="$1"; prefix="$2"
trap 'rm -rf "$work"' EXIT; mkdir "$work"; cd "$work"; tar -xomf -
HOME="$work" ./micromamba create --yes --quiet --no-rc --no-env --offline --skip-run-link-scripts \
  --root-prefix "$work/root" --prefix "$work/prefix" --relocate-prefix "$prefix" --file packages.txt >&2
mv {LABEL} prefix; chmod -R a+rX prefix
test ! -d "$prefix" || mv -T "$prefix" replaced; mv -T prefix "$prefix" || test -d "$prefix"
"""


class VolumeDepot:
    root = SANDBOX_ROOT

    def __init__(self, engine: Engine, damage_in: Callable[[str], str] = lambda _prefix: "") -> None:
        """Only a running container can look for damage."""
        self.name = TOOLCHAINS + engine.platform
        self.known: dict[str, str] = {}  # a session's agent reports what is there
        self._engine, self._damage_in = engine, damage_in

    def labels(self) -> Mapping[str, str]:
        return self.known

    def is_whole(self, folder: str) -> bool:
        return not self._damage_in(f"{SANDBOX_ROOT}/{folder}")

    def fill(self, wanted: Wanted, cache: Path, progress: Progress) -> Label:
        from vetrepo.sandbox.toolchains import conda_install

        work = f"{SANDBOX_ROOT}/.unfinished-{secrets.token_hex(8)}"
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            installer = conda_install.installer(self._engine.platform, Path(folder), cache)
            archives, versions = conda_install.download(
                wanted.specs, self._engine.platform, Path(folder), cache, progress
            )
            label = wanted.label(versions)
            listing = "\n".join(["@EXPLICIT", *(f"file://{work}/{archive.name}" for archive in archives), ""])
            progress(Update(f"Unpacking {wanted.name}"))
            options = [*MODEST_LIMITS, f"--volume={self.name}:{SANDBOX_ROOT}"]
            arguments = self._engine.run_script(options, _UNPACK, work, f"{SANDBOX_ROOT}/{wanted.folder}")
            with self._engine.attach(*arguments) as unpacker:
                with suppress(OSError):  # its own complaint says more than a broken pipe
                    _send(unpacker.input, [installer, *archives], {"packages.txt": listing, LABEL: label.text()})
                if unpacker.process.wait():
                    raise unpacker.failure()
        self.known[wanted.folder] = label.text()
        return label


def _send(pipe: IO[bytes], files: Sequence[Path], texts: Mapping[str, str]) -> None:
    with pipe, tarfile.open(fileobj=pipe, mode="w|") as tar:
        for path in files:
            with path.open("rb") as file:
                tar.addfile(_member(path.name, path.stat().st_size), file)
        for name, text in texts.items():
            tar.addfile(_member(name, len(text.encode())), io.BytesIO(text.encode()))


def _member(name: str, size: int) -> tarfile.TarInfo:
    member = tarfile.TarInfo(name)
    member.size, member.mode = size, 0o755
    return member
