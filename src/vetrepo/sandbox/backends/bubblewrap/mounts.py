"""Everything that the sandbox can see of this machine."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

assert sys.platform == "linux"

from vetrepo.sandbox import agent
from vetrepo.sandbox.backends.bubblewrap.workspace import Workspace

AGENT_PARENT = "/opt/vetrepo"

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/sys/devices/system/cpu")
# Parts of /usr where people keep their own code and settings.
_HIDDEN = ("/usr/src", "/usr/local/src", "/usr/local/etc", "/usr/etc/npmrc", "/usr/pip.conf", "/usr/local/pip.conf")
_FROM_ETC = (
    "alternatives",
    "ca-certificates/extracted",
    "crypto-policies",
    "debian_version",
    "fonts",
    "java-*",
    "ld.so.*",
    "locale.alias",
    "magic",
    "mime.types",
    "os-release",
    "pki/ca-trust/extracted",
    "pki/tls/cert.pem",
    "pki/tls/certs",
    "pki/tls/openssl.cnf",
    "protocols",
    "python3*",
    "services",
    "ssl/cert.pem",
    "ssl/certs",
    "ssl/openssl.cnf",
    "terminfo",
)


class Mount(NamedTuple):
    """Read-only. With no source, it hides what is at `inside`."""

    source: Path | None
    inside: str


def arguments(space: Workspace, toolchains: Iterable[Mount], etc: Mapping[str, str]) -> list[str]:
    words = ["--proc", "/proc", "--dev", "/dev"]
    for inside, folder in space.writable.items():
        words += [*_parents(inside), "--bind", str(folder), inside]
    for name in _SYSTEM:
        if Path(name).is_symlink():
            words += ["--symlink", str(Path(name).readlink()), name]
    words += ["--symlink", "/usr/share/zoneinfo/UTC", "/etc/localtime"]
    own = Mount(Path(agent.__file__).parent, f"{AGENT_PARENT}/agent")
    for source, inside in (*_system(space), *_own_etc(space.private, etc), own, *toolchains):
        words += [*_parents(inside), "--ro-bind", str(source or _nothing_like(inside, space.private)), inside]
    # Both are in memory, where no limit on disk would see them grow.
    return ["--dir", "/etc", *words, "--remount-ro", "/dev", "--remount-ro", "/"]


def _system(space: Workspace) -> Iterator[Mount]:
    yield from (Mount(path, str(path)) for path in map(Path, _SYSTEM) if path.is_dir() and not path.is_symlink())
    for pattern in _FROM_ETC:
        yield from (Mount(path, str(path)) for path in Path("/etc").glob(pattern) if os.access(path, os.R_OK))
    private = {path.resolve() for path in (*map(Path, _HIDDEN), Path.home(), space.cache_dir) if path.exists()}
    for path in private:
        # A system account's home may be a folder such as /usr/sbin.
        if path.is_relative_to("/usr") and path.name not in ("usr", "bin", "sbin") and not private & {*path.parents}:
            yield Mount(None, str(path))


def _own_etc(folder: Path, etc: Mapping[str, str]) -> Iterator[Mount]:
    for name, text in etc.items():
        (folder / name).write_text(text)
        (folder / name).chmod(0o644)
        yield Mount(folder / name, f"/etc/{name}")


def _nothing_like(path: str, folder: Path) -> Path:
    if Path(path).is_dir():
        (empty := folder / "empty-folder").mkdir(exist_ok=True)
    else:
        (empty := folder / "empty-file").touch()
    empty.chmod(0o755)
    return empty


def _parents(path: str) -> list[str]:
    """Left to itself, bubblewrap makes them with mode 700."""
    return [word for parent in reversed(PurePosixPath(path).parents[:-1]) for word in ("--dir", str(parent))]
