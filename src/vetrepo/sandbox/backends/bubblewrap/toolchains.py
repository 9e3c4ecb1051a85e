"""Where toolchains appear inside. Mounts are fixed when a session opens, so all that may be asked for is there."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

assert sys.platform == "linux"

from vetrepo.errors import UnavailableError
from vetrepo.sandbox.backends.bubblewrap.mounts import Mount
from vetrepo.sandbox.command import Toolchain
from vetrepo.sandbox.toolchains import local
from vetrepo.sandbox.toolchains.conda import SANDBOX_ROOT, CondaForge, FolderDepot, fits

_LINKS = "/opt/vetrepo/system"
_UV = "/opt/vetrepo/uv"


class Toolchains:
    def __init__(self, conda: CondaForge, cache_dir: Path, links: Path) -> None:
        self._depot = FolderDepot(cache_dir / "toolchains", SANDBOX_ROOT)
        self._conda = conda
        self._links = links
        self._installed = [*local.pythons(), *local.nodes()]

    def mounts(self) -> Iterator[Mount]:
        from uv import find_uv_bin

        for folder, inside in ((self._depot.folder, SANDBOX_ROOT), (self._links, _LINKS)):
            _make_readable_folder(folder)
            yield Mount(folder, inside)
        for installed in self._installed:
            if not installed.has_own_prefix:
                self._make_stand_in(installed)
        yield Mount(Path(find_uv_bin()), f"{_UV}/bin/uv")
        # Each stays at its own path, which its scripts and libraries have built in.
        for installed in dict.fromkeys((local.own_python(), *self._installed)):
            if not installed.prefix.is_relative_to("/usr"):
                yield from (Mount(part, str(part)) for part in installed.parts)
                yield from (Mount(None, str(part)) for part in installed.users_packages)

    def toolchains(self, name: str, versions: str, extras: Sequence[str]) -> Iterator[Toolchain]:
        if name == "uv":
            from importlib.metadata import version

            if not fits(version("uv"), versions):
                raise UnavailableError(f"uv {versions} was asked for, but vetrepo comes with {version('uv')}.")
            yield Toolchain(name, version("uv"), _UV, "this machine")
        for installed in self._installed:
            if installed.name == name and not extras and fits(installed.version, versions):
                yield Toolchain(name, installed.version, self._prefix(installed), "this machine")
        yield self._conda.toolchain(name, versions, extras, self._depot)

    def _prefix(self, installed: local.Installed) -> str:
        return str(installed.prefix) if installed.has_own_prefix else f"{_LINKS}/{self._stand_in_name(installed)}"

    def _make_stand_in(self, installed: local.Installed) -> None:
        """For a shared prefix such as /usr, whose `bin` on PATH would shadow other toolchains."""
        folder = self._links / self._stand_in_name(installed)
        _make_readable_folder(folder)
        _make_readable_folder(folder / "bin")
        for name, program in installed.programs:
            (folder / "bin" / name).symlink_to(program)
        for name in ("include", "lib"):
            (folder / name).symlink_to(installed.prefix / name)

    def _stand_in_name(self, installed: local.Installed) -> str:
        return f"{installed.name}-{installed.version}-{self._installed.index(installed)}"


def _make_readable_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o755)
