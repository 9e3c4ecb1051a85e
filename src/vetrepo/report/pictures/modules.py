"""Files, gathered into a handful of modules that a reader can take in."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from vetrepo.records.atlas import MappedFile

_LARGEST_SHARE = 0.3  # a module above it is opened up
_ENOUGH = 7  # modules; with fewer, files stand for themselves


@dataclass(frozen=True)
class Module:
    path: str
    """A folder with its closing slash, or a file. Empty for the root."""
    files: tuple[MappedFile, ...]
    whole: bool = True
    """False for only those files of a folder that lie in none of its subfolders."""

    @cached_property
    def lines(self) -> int:
        return sum(file.lines for file in self.files)

    @property
    def name(self) -> str:
        return self.path or "top folder"


def modules(files: Sequence[MappedFile], *, down_to_files: bool) -> list[Module]:
    """Folders, the largest first. With `down_to_files`, a project of few folders is told by its files."""
    limit, found = _LARGEST_SHARE * sum(file.lines for file in files), [Module("", tuple(files))]
    for by_file in (False, True) if down_to_files else (False,):
        while not (by_file and len(found) >= _ENOUGH) and (large := _too_large(found, limit, by_file)):
            found.remove(large)
            found += _opened(large, by_file)
    return sorted(found, key=lambda module: (-module.lines, module.path))


def _too_large(found: Sequence[Module], limit: float, by_file: bool) -> Module | None:
    folders = (it for it in found if it.path[-1:] in ("", "/") and (it.whole or by_file) and it.lines > limit)
    return max(folders, key=lambda module: module.lines, default=None)


def _opened(module: Module, by_file: bool) -> list[Module]:
    inside: dict[str, list[MappedFile]] = defaultdict(list)
    for file in module.files:
        name, slash, _ = file.path.removeprefix(module.path).partition("/")
        inside[module.path + (name + slash if slash or by_file else "")].append(file)
    return [Module(path, tuple(files), whole=path != module.path) for path, files in inside.items()]


def fitted(path: str, characters: int) -> str:
    """The end of a path says most."""
    if len(path) <= characters:
        return path
    tail, last = path[1 - characters :], path.rstrip("/").rpartition("/")[2]
    if "/" in tail.rstrip("/"):
        return "…" + tail[tail.index("/") :]
    return last if len(last) <= characters else last[: characters - 1] + "…"
