"""Which of the files on disk are the project. A selection answers for a path from its own folder."""

import os
from collections.abc import Set
from pathlib import Path
from typing import Protocol

from vetrepo.source.conventions import OUTPUT_FOLDERS, TOOL_OUTPUT_FOLDERS
from vetrepo.source.discovery import read_small

_BUILD_OUTPUT = OUTPUT_FOLDERS | TOOL_OUTPUT_FOLDERS


class Selection(Protocol):
    def keeps_file(self, path: str) -> bool: ...

    def keeps_folder(self, path: str) -> bool: ...

    def committed(self, path: str) -> bool:
        """Whether git is known to track the file, or anything in the folder."""


class Everything:
    """For a commit written out: all of it is tracked."""

    def keeps_file(self, path: str) -> bool:
        return True

    keeps_folder = committed = keeps_file


class NotIgnored:
    """For a work tree: what git tracks or would offer to add."""

    def __init__(self, tracked: Set[str], untracked: Set[str]) -> None:
        self._tracked = _with_folders(tracked)
        self._untracked = _with_folders(untracked)

    def keeps_file(self, path: str) -> bool:
        return path in self._tracked or path in self._untracked

    keeps_folder = keeps_file

    def committed(self, path: str) -> bool:
        return path in self._tracked


class NotBuildOutput:
    """For a folder without git, where nothing tells an ignored file that was shipped on purpose from a stray one.

    Only a folder that is both named like build output and ignored is left out.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._released = (root / "PKG-INFO").exists()  # all that is in a source release was put there

    def keeps_file(self, path: str) -> bool:
        return True

    def keeps_folder(self, path: str) -> bool:
        if self._released or path.rpartition("/")[2] not in _BUILD_OUTPUT:
            return True
        return os.path.lexists(self._root / path / "__init__.py") or not self._ignored(path.split("/"))

    def committed(self, path: str) -> bool:
        return False

    def _ignored(self, parts: list[str]) -> bool:
        for depth in reversed(range(len(parts))):  # the nearest .gitignore with an opinion decides
            rules = read_small(self._root.joinpath(*parts[:depth], ".gitignore")).lstrip("\ufeff").splitlines()
            verdict = _verdict([rule for rule in rules if parts[-1] in rule], "/".join(parts[depth:]))
            if verdict is not None:
                return verdict
        return False


def _verdict(rules: list[str], folder: str) -> bool | None:
    if not rules:
        return None
    from pathspec import GitIgnoreSpec

    # Rules become regular expressions, which many wildcards would make run for ever.
    plain = [rule.removesuffix("*") if rule.endswith("/*") else rule for rule in rules if rule.count("*") <= 4]
    try:
        return GitIgnoreSpec.from_lines(plain).check_file(f"{folder}/").include
    except ValueError:
        return None


def _with_folders(paths: Set[str]) -> set[str]:
    found = set(paths)
    for path in paths:
        folder = path.rpartition("/")[0]
        while folder and folder not in found:
            found.add(folder)
            folder = folder.rpartition("/")[0]
    return found
