"""What one file says about running the tests, and the reading of shell commands that all such files share."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.purposes import script_and_arguments, unwrapped
from vetrepo.ecosystems.instructions.shell import Shell
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.requirements import Wants
from vetrepo.records.record import Location

_RUNNER_SCRIPT = re.compile(r"(?:.*/)?(?:run_?tests?|django_?tests?)\.py")
_INSTALL_DEV_UNASKED = ("uv sync", "uv run", "poetry install", "pdm install", "pdm sync")
_WITHOUT_DEV = Globs("--no-dev --no-default-groups --no-sync --only* --without* --prod*")


@dataclass
class Declaration:
    source: str
    wants: Wants = field(default_factory=Wants)
    commands: list[list[str]] = field(default_factory=list)  # each runs tests, and is what follows `python`
    env: dict[str, str] = field(default_factory=dict)

    def read_script(self, script: str, manifests: Manifests) -> None:
        shell = Shell(manifests.snapshot, manifests.project.path)
        shell.read(script, Location(path=self.source))
        for command in shell.commands:
            self.read_command(command.words, manifests, command.env)

    def read_command(self, words: Sequence[str], manifests: Manifests, env: Mapping[str, str] | None = None) -> None:
        """Keep what an install command installs, and a command that runs tests. Ignore any other."""
        bare, set_here = unwrapped(words)
        self._read_groups(words[: len(words) - len(bare)], manifests)
        plain = script_and_arguments(bare)
        if (at := _index_after(plain, "pip", "install") or _index_after(plain, "pip3", "install")) is not None:
            self.wants.add(manifests.reader.install_command(plain[at:], self.source))
        elif plain[:1] in (["uv"], ["poetry"], ["pdm"]) and plain[1:2] in (["sync"], ["install"]):
            self._read_groups(plain, manifests)
        elif command := _test_command(plain):
            self.commands.append(command)
            self.env.update({**(env or {}), **set_here})

    def _read_groups(self, words: Sequence[str], manifests: Manifests) -> None:
        line = " ".join(words)
        named = [
            n
            for value in re.findall(r"(?:--with|--group|--extras?|-E|-d?G)[ =]([\w,.-]+)", line)
            for n in value.split(",")
        ]
        everything = "--all-extras" in words or ":all" in line
        named += ["dev"] if line.startswith(_INSTALL_DEV_UNASKED) and not _WITHOUT_DEV.among(words) else []
        self.wants.groups += [name for name in manifests.groups if name in named or "--all-groups" in words]
        self.wants.extras += [name for name in manifests.extras if everything or name in named]


def _index_after(words: Sequence[str], *pair: str) -> int | None:
    return next((at + 2 for at in range(min(2, len(words))) if tuple(words[at : at + 2]) == pair), None)


def _test_command(words: Sequence[str]) -> list[str] | None:
    program, arguments = (words[0].rpartition("/")[2], list(words[1:])) if words else ("", [])
    if program in ("pytest", "py.test"):
        return ["-m", "pytest", *arguments]
    if program == "unittest":
        return ["-m", "unittest", *arguments]
    if program in ("django", "django-admin", "django-admin.py") and arguments[:1] == ["test"]:
        return ["-m", "django", *arguments]
    if (program == "manage.py" and arguments[:1] == ["test"]) or _RUNNER_SCRIPT.fullmatch(program):
        return [words[0].removeprefix("./"), *arguments]
    return None
