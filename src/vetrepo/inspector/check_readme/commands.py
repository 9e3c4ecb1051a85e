"""The commands that a README gives: is the script, the target or the file that each one needs there? None is run."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from vetrepo.application.names import is_among
from vetrepo.documents.passages import Passage
from vetrepo.documents.readme import is_hedged
from vetrepo.ecosystems.instructions.purposes import program_of, unwrapped
from vetrepo.ecosystems.instructions.readme import shell_lines
from vetrepo.ecosystems.instructions.shell import simple_commands
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.files import is_stand_in, look_up
from vetrepo.inspector.check_readme.readme import Readme, Ruling
from vetrepo.knowledge import Schema, Words, load_all
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.readme import Statement, Topic, Truth
from vetrepo.records.running import Status

_LEAVES_THIS_CODE = (
    *("npx|npm|yarn|pnpm|bun|bunx create*|init*|degit*", "create-*|degit|cookiecutter *", "* startproject", "ng new"),
    *("python * startproject", "cd ../*|/*|~*", "wget|curl|unzip|tar|ssh *", "docker run -it", "docker exec"),
)
_WRITE_THE_NEXT_WORD = (">", ">>", "touch", "nano", "vi", "vim", "-o", "-O")
_ASKS_TO_CREATE = re.compile(r"\b(?:creat|sav|add|writ|generat|download|put)\w{0,4}\b", re.IGNORECASE)
_INSTALLERS = dict.fromkeys(("npm", "pnpm", "yarn"), "node") | dict.fromkeys(("pip", "poetry", "uv"), "python")
_MAKEFILES = ("makefile", "gnumakefile")
_MAKES_MAKEFILES = ("cmakelists.txt", "configure", "configure.ac", "makefile.am", "makefile.in", "makefile.pl")


class _Known(Schema):
    """An entry of `knowledge/readme_commands.yaml`."""

    commands: tuple[str, ...]  # word by word, with `|` for a choice and `*` for any text
    takes_more: bool = True  # further words may follow
    topic: Topic = Topic.COMMAND
    names: Literal["file", "script", "target"] = "file"  # what the word in braces is
    reads: Words = ()  # without such a word: one of these files


def _script(name: str, contents: Contents) -> Ruling:
    for package in contents.packages:
        if name in package.scripts:
            if "no test specified" in package.scripts[name]:
                continue
            return Truth.TRUE, f"A package.json has the script {name}."
    if name == "start" and contents.find("server.js"):
        return Truth.TRUE, "Without a start script, npm runs server.js."
    if contents.is_partial or any(package.problem for package in contents.packages):
        return Truth.UNCHECKED, contents.is_partial or "A package.json cannot be parsed."
    return Truth.FALSE, f"No package.json has a working script named {name}."


def _make_target(name: str, contents: Contents) -> Ruling:
    texts = [contents.snapshot.read_text(path) for path in contents.named(_MAKEFILES)]
    rules = [line.partition(":")[0].split() for text in texts for line in text.split("\n") if ":" in line]
    if any(name in targets for targets in rules):
        return Truth.TRUE, f"A Makefile has the target {name}."
    is_open_ended = "." in name or any("include " in text for text in texts) or any(rule[:1] == ["%"] for rule in rules)
    if is_open_ended or any(name in text for text in texts) or contents.named(_MAKES_MAKEFILES) or contents.is_partial:
        return Truth.UNCHECKED, "The target may be made or included from elsewhere."
    return Truth.FALSE, f"No Makefile has a target named {name}."


def _program(path: str, contents: Contents) -> Ruling:
    stem, suffix = posixpath.splitext(path)
    if suffix == ".js" and not contents.find(path) and contents.find(f"{posixpath.basename(stem)}.ts"):
        return Truth.UNCHECKED, "The build makes it from TypeScript."
    return look_up(path, contents)


def check_commands(readme: Readme, contents: Contents) -> Iterator[Statement]:
    created: set[str] = set()
    cloned: set[tuple[str, ...]] = set()  # sections that start from a copy of this code
    elsewhere: set[tuple[str, ...]] = set()  # sections that have gone to work on other code
    for passage in readme.passages:
        if passage.language is None and _ASKS_TO_CREATE.search(passage.paragraph):
            created.update(posixpath.basename(word.rstrip(".:,")) for word in passage.text.split() if "." in word)
        for command in _commands_in(passage):
            if repository := _cloned_by(command):
                (cloned if _is_this_project(repository, passage, readme) else elsewhere).add(passage.headings)
            elif any(_begins(command, it) for it in _LEAVES_THIS_CODE) and command[1:2] != ("../",):
                elsewhere.add(passage.headings)
            ours = readme.is_about_this_code(passage) or passage.headings in cloned
            if checked := _check(command, contents):
                topic, text, needed, ruling = checked
                is_sure = ours and passage.headings not in elsewhere and posixpath.basename(needed) not in created
                if ruling[0] is Truth.FALSE and not (is_sure and _is_meant_as_written(passage, topic, needed)):
                    ruling = Truth.UNCHECKED, "It may be meant for the reader's own files, or for another project's."
                elif ruling[0] is Truth.TRUE and topic is Topic.INSTALL and is_sure:
                    ruling = _as_installed(text, contents) or ruling
                yield readme.says(passage, topic, text, ruling)
            created.update(map(posixpath.basename, _created_by(command)))


def _is_this_project(repository: str, passage: Passage, readme: Readme) -> bool:
    """An application's title often differs from its repository's name, so there only a later clone is another's."""
    opening = " ".join(
        each.text for each in readme.passages if each.language is None and not any(each.headings)
    ).lower()
    if repository in opening:
        return True
    first = next((each for each in readme.passages if "git clone " in each.text), None)
    return passage is first and not readme.of_library and not any(repository in title for title in passage.headings)


def _commands_in(passage: Passage) -> Iterator[tuple[str, ...]]:
    for _, line in shell_lines([passage]):
        yield from filter(None, (unwrapped([it.strip("\"'") for it in words])[0] for words in simple_commands(line)))


def _begins(command: Sequence[str], pattern: str) -> bool:
    choices = [tuple(it.strip("{}").split("|")) for it in pattern.split()]
    spellings = (command, (program_of(command[0]), *command[1:]))
    return len(command) >= len(choices) and any(all(map(is_among, words, choices)) for words in spellings)


def _cloned_by(command: Sequence[str]) -> str:
    addresses = (word for word in command if "/" in word) if _begins(command, "git clone") else ()
    return posixpath.basename(next(iter(addresses), "").rstrip("/")).removesuffix(".git").lower()


def _created_by(command: Sequence[str]) -> list[str]:
    copies = command[2:3] if command[0] in ("cp", "mv") else ()
    return [*copies, *(word for before, word in pairwise(command) if before in _WRITE_THE_NEXT_WORD)]


def _check(command: Sequence[str], contents: Contents) -> tuple[Topic, str, str, Ruling] | None:
    """Its topic, its words without further arguments, what it needs, and whether that is there."""
    for known in load_all(_Known, "readme_commands.yaml"):
        for pattern in (it for it in known.commands if _begins(command, it)):
            named = (word for wanted, word in zip(pattern.split(), command, strict=False) if wanted.startswith("{"))
            needed = next(named, None) or next(filter(contents.find, known.reads), "".join(known.reads[:1]))
            is_plain = all(it.isalnum() or it in "_./:-" for it in needed) and needed[:1] not in ("", "-")
            if is_plain and (known.takes_more or len(command) == len(pattern.split())):
                check = {"file": _program, "script": _script, "target": _make_target}[known.names]
                return known.topic, " ".join(command[: len(pattern.split())]), needed, check(needed, contents)
    return None


def _is_meant_as_written(passage: Passage, topic: Topic, needed: str) -> bool:
    is_aside = passage.language is None and is_hedged(passage.paragraph)
    return not is_aside and (topic is Topic.INSTALL or not is_stand_in(needed))


def _as_installed(command: str, contents: Contents) -> Ruling | None:
    """What came of installing, where only one sub-project can be meant."""
    ecosystem = _INSTALLERS.get(program_of(command.split()[0]))
    builds = [
        each for _, each in facts_in(contents.inspection.evidence, BuildFacts) if each.project.ecosystem == ecosystem
    ]
    if len(builds) != 1:
        return None
    install = builds[0].install
    if install.status is Status.FAILS and install.fault and install.fault.is_the_projects:
        return Truth.FALSE, "Its dependencies did not install in any set-up that we tried."
    return None
