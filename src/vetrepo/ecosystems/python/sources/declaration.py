"""What one file says about running the tests, and the reading of shell commands that all such files share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.requirements import Wants, words_of

_WRAPPER = re.compile(
    r"(?:(?:poetry|pipenv|pdm|uv|rye) run|xvfb-run|time|env)(?: --(?:extra|group|with|python) \S+| -\S+)* "
)
_ASSIGNMENT = re.compile(r"([A-Z_][A-Z0-9_]*)=(.*)")
_PYTHON = re.compile(r"(?:.*/)?python[\d.]*|coverage")
_RUNNER_SCRIPT = re.compile(r"(?:.*/)?(?:run_?tests?|django_?tests?)\.py")
_COVERAGE_OPTIONS_WITH_A_VALUE = ("--source", "--omit", "--include", "--rcfile", "--data-file", "-W", "-X")


@dataclass
class Declaration:
    source: str
    wants: Wants = field(default_factory=Wants)
    commands: list[list[str]] = field(default_factory=list)  # each runs tests, and is what follows `python`
    env: dict[str, str] = field(default_factory=dict)

    def read_script(self, script: str, manifests: Manifests) -> None:
        for line in re.split(r"\n|&&|\|\|?|;(?!\s*[\w(]*(?:python_|sys_|platform))", script.replace("\\\n", " ")):
            self.read_command(words_of(re.sub(r"^[-@+!\s]*(?:(?:then|do)\s)?", "", line)), manifests)

    def read_command(self, words: Sequence[str], manifests: Manifests) -> None:
        """Keep what an install command installs, and a command that runs tests. Ignore any other."""
        words, env = list(words), {}
        while words and (assignment := _ASSIGNMENT.fullmatch(words[0])):
            env[assignment[1]] = assignment[2]
            words.pop(0)
        if wrapper := _WRAPPER.match(" ".join(words)):
            count = len(wrapper[0].split())
            self._read_groups(words[:count], manifests)
            words = words[count:]
        plain = _without_interpreter(words)
        if (at := _index_after(plain, "pip", "install") or _index_after(plain, "pip3", "install")) is not None:
            self.wants.add(manifests.reader.install_command(plain[at:], self.source))
        elif plain[:1] in (["uv"], ["poetry"], ["pdm"]) and plain[1:2] in (["sync"], ["install"]):
            self._read_groups(plain, manifests)
        elif command := _test_command(plain):
            self.commands.append(command)
            self.env.update(env)

    def _read_groups(self, words: Sequence[str], manifests: Manifests) -> None:
        line = " ".join(words)
        named = [
            n
            for value in re.findall(r"(?:--with|--group|--extras?|-E|-d?G)[ =]([\w,.-]+)", line)
            for n in value.split(",")
        ]
        everything = "--all-extras" in words or ":all" in line
        self.wants.groups += [name for name in named if name in manifests.groups]
        self.wants.extras += [name for name in manifests.extras if everything or name in named]


def _index_after(words: Sequence[str], *pair: str) -> int | None:
    return next((at + 2 for at in range(min(2, len(words))) if tuple(words[at : at + 2]) == pair), None)


def _without_interpreter(words: list[str]) -> list[str]:
    """`python -W error -m coverage run -m pytest -q` is `pytest -q`."""
    while words and _PYTHON.fullmatch(words[0]):
        words = words[2:] if words[:2] == ["coverage", "run"] else words[1:]
        while words and words[0].startswith("-"):
            if words[0] in ("-m", "-Im", "-um"):
                words = words[1:]
                break
            words = words[2:] if words[0] in _COVERAGE_OPTIONS_WITH_A_VALUE else words[1:]
    return words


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
