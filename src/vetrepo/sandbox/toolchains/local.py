"""Pythons and Nodes that are already on this machine, found without running any of them."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from vetrepo.programs import on_path

_SHARED_PREFIXES = (Path("/usr"), Path("/usr/local"))


@dataclass(frozen=True)
class Installed:
    name: str
    version: str
    prefix: Path
    programs: tuple[tuple[str, Path], ...]  # by the name that a command calls; the interpreter is first
    parts: tuple[Path, ...]  # all that it needs of its prefix, which may hold much else
    users_packages: tuple[Path, ...] = ()  # within those parts, but not ours to show

    @property
    def program(self) -> Path:
        return self.programs[0][1]

    @property
    def has_own_prefix(self) -> bool:
        by_plain_name = self.prefix / "bin" / self.programs[0][0]
        return self.prefix not in _SHARED_PREFIXES and by_plain_name.resolve() == self.program.resolve()


def own_python() -> Installed:
    major, minor, micro = sys.version_info[:3]
    return _python(Path(sys.base_prefix).resolve(), f"{major}.{minor}.{micro}")


def pythons() -> list[Installed]:
    """Those with headers and `venv`, best first: our own, the system's, pyenv's, then uv's."""
    own = own_python()
    pyenv = _folder("PYENV_ROOT", Path.home() / ".pyenv") / "versions"
    uv = _folder("UV_PYTHON_INSTALL_DIR", _folder("XDG_DATA_HOME", Path.home() / ".local/share") / "uv/python")
    found = [python for python in _pythons_in([own.prefix]) if python == own]
    for prefixes in ([Path("/usr")], _children(pyenv), _children(uv)):
        found += _newest_first(_pythons_in(prefixes))
    return list(dict.fromkeys(found))


def nodes() -> list[Installed]:
    """Those that come with npm, best first: the one on PATH, then nvm's."""
    first = [node.resolve().parent.parent] if (node := on_path("node")) else []
    nvm = _folder("NVM_DIR", Path.home() / ".nvm") / "versions/node"
    return list(dict.fromkeys([*_nodes_in(first), *_newest_first(_nodes_in(_children(nvm)))]))


def npm() -> Path | None:
    return on_path("npm") or next((node.prefix / "bin" / "npm" for node in nodes()), None)


def _pythons_in(prefixes: Iterable[Path]) -> Iterator[Installed]:
    for prefix in prefixes:
        for header in prefix.glob("include/python[23].*/patchlevel.h"):
            if version := re.search(r'#define PY_VERSION\s+"(\d+\.\d+\.\d+)\+?"', _text(header)):
                python = _python(prefix, version[1])
                if python.program.exists() and any(prefix.glob(f"lib*/{python.program.name}/ensurepip/__init__.py")):
                    yield python


def _python(prefix: Path, version: str) -> Installed:
    major, minor, _ = version.split(".")
    program = prefix / "bin" / f"python{major}.{minor}"
    programs = tuple((name, program) for name in ("python", f"python{major}", program.name))
    parts = _present(prefix, "bin", "include", "lib", "lib64", "ssl", "share/zoneinfo", "share/terminfo")
    packages = {folder.resolve() for folder in prefix.glob("lib/python*/site-packages")}
    return Installed("python", version, prefix, programs, parts, tuple(sorted(packages)))


def _nodes_in(prefixes: Iterable[Path]) -> Iterator[Installed]:
    for prefix in prefixes:
        header = _text(prefix / "include/node/node_version.h")
        numbers = re.findall(r"#define NODE_(?:MAJOR|MINOR|PATCH)_VERSION (\d+)", header)
        programs = {path.name: path for path in _present(prefix / "bin", "node", "npm", "npx", "corepack")}
        if len(numbers) == 3 and {"node", "npm"} <= programs.keys():
            parts = _present(prefix, "bin", "include/node", "lib/node_modules/npm", "lib/node_modules/corepack")
            yield Installed("nodejs", ".".join(numbers), prefix, tuple(programs.items()), parts)


def _newest_first(found: Iterable[Installed]) -> list[Installed]:
    return sorted(found, key=lambda each: [int(part) for part in each.version.split(".")], reverse=True)


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default)


def _children(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [child.resolve() for child in folder.iterdir() if os.access(child, os.R_OK | os.X_OK)]
    return []


def _present(folder: Path, *names: str) -> tuple[Path, ...]:
    return tuple(folder / name for name in names if os.access(folder / name, os.R_OK))


def _text(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(errors="replace")
    return ""
