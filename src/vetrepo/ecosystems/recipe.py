"""An attempt as a shell script that the reader can run on their own copy."""

import posixpath
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from vetrepo.sandbox import PROJECT, SCRATCH
from vetrepo.text import one_line, printable

_PLACES = {PROJECT: '"$PROJECT"', SCRATCH: '"$WORK"'}
_PLACE = re.compile(f"({'|'.join(_PLACES)})")
_VARIABLE_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)


def shell_words(command: str | Sequence[str]) -> str:
    return command if isinstance(command, str) else shlex.join(command)


@dataclass
class Recipe:
    _tools: list[str] = field(default_factory=list)
    _lines: list[str] = field(default_factory=list)
    _folder: str = PROJECT

    def requires(self, tool: str) -> None:
        if tool not in self._tools:
            self._tools.append(tool)

    def comment(self, text: str) -> None:
        self._lines.append(f"# {one_line(text)}")

    def export(self, variables: Mapping[str, str]) -> None:
        self._lines += [f"export {assignment}" for assignment in _assignments(variables)]

    def write(self, path: str, text: str) -> None:
        lines = " \\\n  ".join(_word(line) for line in text.splitlines())
        self._lines.append(f"printf '%s\\n' \\\n  {lines} > {_word(path)}" if lines else f": > {_word(path)}")

    def run(self, command: str | Sequence[str], folder: str, env: Mapping[str, str], source: str | None) -> None:
        if (folder := posixpath.normpath(folder)) != self._folder:
            self._folder = folder
            self._lines.append(f"cd {_word(folder)}")
        if source:
            self.comment(f"from {source}")
        if isinstance(command, str) and not env:
            self._lines.append(command)
            return
        argv = ("sh", "-c", command) if isinstance(command, str) else command
        self._lines.append(" ".join([*_assignments(env), *map(_word, argv)]))

    def script(self) -> str:
        head = [
            "#!/bin/sh",
            "# This runs the project's code with no sandbox. Start it in the root of a throwaway copy.",
            *([f"# We ran it with: {one_line(', '.join(self._tools))}."] if self._tools else []),
            "set -e",
            'PROJECT="$PWD"',
            'WORK="$(mktemp -d)"',
        ]
        return printable("\n".join([*head, *self._lines])) + "\n"


def _assignments(variables: Mapping[str, str]) -> list[str]:
    return [f"{name}={_word(value)}" for name, value in variables.items() if _VARIABLE_NAME.fullmatch(name)]


def _word(text: str) -> str:
    """One shell word that holds the text as it is, but for the sandbox's folders, which become the reader's."""
    return "".join(_PLACES.get(part) or shlex.quote(part) for part in _PLACE.split(text) if part) or "''"
