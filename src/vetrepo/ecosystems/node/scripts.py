"""Follow a script through the scripts that it calls, and keep the parts that build or run tests."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import dropwhile, pairwise

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.node.known import known
from vetrepo.source.manifest import Manifest

CLIENTS = ("npm", "yarn", "pnpm", "bun")
_SCRIPT_RUNNERS = ("npm-run-all", "npm-run-all2", "run-s", "run-p")
_LAUNCHERS = frozenset(
    {"cross-env", "cross-env-shell", "env", "dotenv", "npx", "pnpx", "bunx", "exec", *CLIENTS, "run"}
)
_TAKE_A_VALUE = "-n --names -c --prefix-colors -p --prefix -s --success -m --max-processes --restart-tries".split()
# Scripts and commands that check or publish, and run no test.
_SIDE_WORDS = re.compile(
    r"(^|[:_-])((es|ts)?lint(ing)?|format|fmt|versions?|prettier|style|types?|type-?check|typescript|typings|tsd|size|audit|"
    r"docs?|spell(check|ing)?|coveralls|codecov)($|[:_-])"
)
_SIDE_COMMANDS = re.compile(
    r"\b(tsc|tsgo|vue-tsc)\b.*--noEmit|\b(nyc|c8|istanbul) (report|check-coverage)|\b(next|ng|vue-cli-service) lint\b"
)
_TOKEN = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|&&|\|\||.""", re.DOTALL)
_OPTIONS_OR_QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\b(NODE_OPTIONS=)(?!\S*\$\{?NODE_OPTIONS)""")
_WRAPPER = re.compile(r"^(?:(?:cross-env|nyc|c8|[\w-]+=[^\s'\"]+) +)*")
_DEEPEST = 8


@dataclass(frozen=True)
class Part:
    """One command of a script."""

    line: str
    runs: tuple[str, ...]  # the commands that it comes down to: itself, unless it calls other scripts


def essential_parts(manifest: Manifest, script: str, client: str, elsewhere: Sequence[str] = ()) -> list[Part]:
    """The script without its linters and its calls into the folders `elsewhere`.

    A call of a script that loses nothing stays a call, so that the script keeps the client's environment.
    """
    parts, _ = _Walk(manifest, client, elsewhere).script(script, "", ())
    return parts


def words(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:
        return line.split()


def invocation(line: str) -> list[str]:
    """The program that a command runs, past variables and launchers such as `cross-env`, and its arguments."""
    program, *arguments = list(dropwhile(_comes_before_a_program, words(line))) or [""]
    return [posixpath.basename(program), *arguments]


def _comes_before_a_program(word: str) -> bool:
    return "=" in word or word.startswith(("-", ".env")) or word in _LAUNCHERS


def program_of(line: str) -> str:
    return invocation(line)[0]


def side_by_side(manifest: Manifest, script: str, above: tuple[str, ...] = ()) -> list[tuple[str, str]]:
    """The processes that a script keeps running: each with its line, after its script's name if it has one."""
    line, walk = manifest.scripts[script], _Walk(manifest, "", ())
    program, *arguments = invocation(line)
    if program == "concurrently":
        pairs = pairwise(["", *arguments])
        lines = [word for before, word in pairs if not word.startswith("-") and before not in _TAKE_A_VALUE]
        lines = [re.sub(r"^(npm|yarn|pnpm|bun):", "run-p ", each) for each in lines]
    else:
        lines = line.split(" & ")
    found = []
    for each in lines:
        called = [name for name, more in walk.calls(each) if not more and name not in (*above, script)]
        found += [pair for name in called for pair in side_by_side(manifest, name, (*above, script))]
        found += [] if called else [("", each)]
    return [(script, found[0][1])] if len(found) == 1 else found


def commands_in(line: str) -> list[str]:
    """Split at `&&` and `;`, outside quotes and brackets."""
    if re.search(r"(^|[;&]\s*)(if|for|while|case)\s", line):
        return [line]
    commands, depth = [""], 0
    for token in _TOKEN.findall(line):
        depth += (token in ("(", "{")) - (token in (")", "}"))
        if token in ("&&", ";") and depth == 0:
            commands.append("")
        else:
            commands[-1] += token
    return [command.strip() for command in commands if command.strip()]


def keeping_node_options(line: str) -> str:
    """So that a command which sets `NODE_OPTIONS` adds to ours, which load the probes."""
    return _OPTIONS_OR_QUOTED.sub(lambda it: 'NODE_OPTIONS="$NODE_OPTIONS "' if it[1] else it[0], line)


def enters(line: str, folders: Sequence[str]) -> bool:
    """Whether the command hands over to a package in one of the folders."""
    entered = re.findall(r"""(?:\bcd|--prefix|--cwd|--dir|-C)[ =]+['"]?([\w./-]+)""", line)
    return any(posixpath.normpath(folder) in folders for folder in entered)


@dataclass(frozen=True)
class _Walk:
    manifest: Manifest
    client: str
    elsewhere: Sequence[str]

    def script(self, name: str, arguments: str, above: tuple[str, ...]) -> tuple[list[Part], bool]:
        """Its parts, and whether they are the whole of it."""
        if name in above or len(above) > _DEEPEST:
            return [], False
        scripts = self.manifest.scripts
        lines = [scripts.get(f"pre{name}", ""), f"{scripts[name]} {arguments}", scripts.get(f"post{name}", "")]
        parts, whole = [], True
        for line in lines:
            for found, complete in self._line(line, (*above, name)):
                parts += found
                whole &= complete
        runs = tuple(command for part in parts for command in part.runs)
        if not whole or len(runs) > 1:
            return parts, False
        separator = " -- " if self.client == "npm" else " "
        call = f"{self.client} run {shlex.quote(name)}{separator + arguments if arguments else ''}"
        return [Part(call, runs)], True

    def _line(self, line: str, above: tuple[str, ...]) -> Iterator[tuple[list[Part], bool]]:
        for command in commands_in(line):
            if enters(command, self.elsewhere):
                yield [], False
                if program_of(command) == "cd":
                    return
            elif calls := self.calls(command.removeprefix(wrapper := _WRAPPER.findall(command)[0])):
                for name, arguments in calls:
                    is_side = _SIDE_WORDS.search(name) and name not in Globs("*build* *compile* *generate*")
                    parts, whole = ([], False) if is_side else self.script(name, arguments, above)
                    yield [Part(wrapper + part.line, part.runs) for part in parts], whole
            elif program_of(command) in known().side_programs or _SIDE_COMMANDS.search(command):
                yield [], False
            else:
                portable = self._portable(command)
                yield [Part(portable, (portable,))], portable == command
                if program_of(command) == "cd":  # what follows calls another folder's scripts
                    rest = commands_in(line)[commands_in(line).index(command) + 1 :]
                    yield [Part(each, (each,)) for each in rest], True
                    return

    def calls(self, command: str) -> list[tuple[str, str]]:
        """The scripts that the command calls, each with its arguments."""
        program, *rest = words(command) or [""]
        scripts = self.manifest.scripts if (program, *rest[:1]) != ("bun", "test") else {}  # that is Bun's own runner
        if program in _SCRIPT_RUNNERS or (program == "concurrently" and "npm:" in command):
            patterns = [word.removeprefix("npm:").replace("**", "*") for word in rest if not word.startswith("-")]
            return [(name, "") for pattern in patterns for name in scripts if fnmatchcase(name, pattern)]
        if program == "pnpm" and rest and (prefix := re.fullmatch(r"/\^([\w:-]+)(?:\.\*)?/", rest[-1])):
            return [(name, "") for name in scripts if name.startswith(prefix[1])]
        match = re.fullmatch(
            rf"(?:(?:{'|'.join(CLIENTS)})(?: -s| --silent)?(?: run| run-script)?|node --run)(?: -s| --silent)?"
            r" ([\w:.-]+)(?: -s| --silent| --if-present)*(?: --)?( [^|<>]*)?",
            command,
        )
        return [(match[1], (match[2] or "").strip())] if match and match[1] in scripts else []

    @staticmethod
    def _portable(command: str) -> str:
        """Without an upload of coverage, and with Windows' way to set a variable in the shell's words."""
        command = re.sub(r"\s*\|\s*\S*(coveralls|codecov)\S*$", "", command)
        return re.sub(r"^(?:set|SET) (\w+=\S*)$", r"export \1", command)
