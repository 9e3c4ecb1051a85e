"""The commands that a README gives, and those of the pages beside it on setting up."""

import re
from collections.abc import Iterator, Sequence

from vetrepo.documents.passages import Passage, passages_of
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.containers import started_by_hand
from vetrepo.ecosystems.instructions.guide import Guide, Kind, Purpose
from vetrepo.ecosystems.instructions.own_files import folder_of, own_files
from vetrepo.ecosystems.instructions.shell import Shell
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

_PAGES = Globs(
    "readme readme.md readme.markdown readme.rst readme.txt install*.md setup.md develop*.md contributing.md"
)
_SHELLS = frozenset(["", *"sh bash zsh shell console terminal shell-session cmd bat powershell ps1 text env".split()])
_PROMPT = re.compile(r"\s*(?:(?:\(\w{1,20}\) ?)?[$>%] )?")
_PLACEHOLDER = re.compile(r"<[\w -]{1,60}>")
_ANOTHER_TIME = re.compile(r"deploy|production|heroku|upgrad|updating|back ?up|troubleshoot|releas|uninstall|windows")


def read(snapshot: Snapshot) -> Iterator[Guide]:
    for path in own_files(snapshot, _PAGES):
        is_a_manual = folder_of(path) in ("docs", "doc", ".github") and "readme" not in path.lower()
        folder = "." if is_a_manual else folder_of(path)
        shell = Shell(snapshot, folder)
        passages = passages_of(path, snapshot.read_text(path)[:100_000])
        variables: dict[str, str] = {}
        for passage, line in shell_lines([each for each in passages if not _is_for_another_time(each)]):
            if passage.language is not None or " " in line:  # one word in prose only mentions a program
                shell.read(line, Location(path=path, line=passage.line))
            if all(each.purpose is not Purpose.START for each in shell.commands):  # later ones are options
                variables = shell.local | shell.env
        commands = tuple(shell.commands)
        yield Guide(Kind.README, path, "", folder, commands, variables, tuple(started_by_hand(commands)))


def shell_lines(passages: Sequence[Passage]) -> Iterator[tuple[Passage, str]]:
    """One at a time, so that a line of output or of prose spoils no other."""
    held = ""
    for passage in passages:
        if passage.language is not None:
            lines = [passage.text] if passage.language in _SHELLS else []
        else:  # a command may stand unmarked on a line of its own, but "make sure" is none
            is_command = passage.text[:1].islower() and ", " not in passage.text and not passage.text.startswith("make")
            lines = passage.spans or [passage.text] * is_command
        for line in lines:
            line = held + _PLACEHOLDER.sub("${PLACEHOLDER}", _PROMPT.sub("", line, count=1)).rstrip()
            held = line[:-1] if line.endswith("\\") else ""
            if line and not held:
                yield passage, line


def _is_for_another_time(passage: Passage) -> bool:
    return any(_ANOTHER_TIME.search(heading) and "local" not in heading for heading in passage.headings)
