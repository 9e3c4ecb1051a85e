"""The commands that a README gives: is the script, the target or the file that each one needs there? None is run."""

import posixpath
import re
from collections.abc import Callable, Iterator

from vetrepo.documents.passages import Passage
from vetrepo.documents.readme import is_hedged
from vetrepo.ecosystems.instructions.purposes import unwrapped
from vetrepo.ecosystems.instructions.readme import shell_lines
from vetrepo.ecosystems.instructions.shell import simple_commands
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.files import is_stand_in, look_up
from vetrepo.inspector.check_readme.readme import Readme, Ruling
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.readme import Statement, Topic, Truth
from vetrepo.records.running import Status

_LEAVES_THIS_CODE = re.compile(
    r"\b(?:npx |npm |yarn |pnpm |bunx? )(?:create|init|degit)|\bcookiecutter |\bstartproject |\bng new "
    r"|\bcd (?:\.\./\w|/|~)|^(?:wget|curl|unzip|tar|ssh|docker (?:run -it|exec)) "
)
_CLONE = re.compile(r"git clone (?:\S{1,40} ){0,4}?\S{1,200}/([\w.-]{1,100}?)(?:\.git)?/?(?!\S)")
_CREATES = re.compile(r"(?:>>?|\btouch|\bnano|\bvim?|\s-[oO]|\b(?:cp|mv) \S{1,200}) ?([\w./-]{1,200})")
_ASKS_TO_CREATE = re.compile(r"\b(?:creat|sav|add|writ|generat|download|put)\w{0,4}\b", re.IGNORECASE)
_FILE = r"([\w./-]{1,200}"
_PIP = r"(?:python3? -m |uv )?pip3? install"
_INTERPRETER = r"(?:python3?|py|node|nodemon|ts-node|ruby|php|(?:streamlit|go) run)"
_COMPOSE_FILES = ("docker-compose.yml", "docker-compose.yaml", "compose.yml", "compose.yaml")
_MAKEFILES = ("makefile", "gnumakefile")
_MAKES_MAKEFILES = ("cmakelists.txt", "configure", "configure.ac", "makefile.am", "makefile.in", "makefile.pl")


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
    is_open_ended = any("include " in text for text in texts) or any(rule[:1] == ["%"] for rule in rules)
    if is_open_ended or any(name in text for text in texts) or contents.named(_MAKES_MAKEFILES) or contents.is_partial:
        return Truth.UNCHECKED, "The target may be made or included from elsewhere."
    return Truth.FALSE, f"No Makefile has a target named {name}."


def _needs(*names: str) -> Callable[[str, Contents], Ruling]:
    """A command that reads a file of a set name."""
    return lambda _, contents: look_up(next(filter(contents.find, names), names[0]), contents)


def _program(path: str, contents: Contents) -> Ruling:
    stem, suffix = posixpath.splitext(path)
    if suffix == ".js" and not contents.find(path) and contents.find(f"{posixpath.basename(stem)}.ts"):
        return Truth.UNCHECKED, "The build makes it from TypeScript."
    return look_up(path, contents)


# The first group is what the command needs.
_COMMANDS: tuple[tuple[Topic, str, Callable[[str, Contents], Ruling]], ...] = (
    (Topic.INSTALL, rf"{_PIP} (?:-U |--upgrade )?-r {_FILE})", look_up),
    (Topic.INSTALL, rf"{_PIP} (?:-e )?[\"']?(\.)(?:\[[\w,]+\])?[\"']?$", _needs("pyproject.toml", "setup.py")),
    (Topic.INSTALL, r"(poetry install|uv sync|pdm install)", _needs("pyproject.toml")),
    (Topic.INSTALL, r"(npm (?:install|i|ci)|yarn(?: install)?|pnpm (?:install|i))$", _needs("package.json")),
    (Topic.INSTALL, r"(bundle install)", _needs("Gemfile")),
    (Topic.INSTALL, r"(composer install)", _needs("composer.json")),
    (Topic.INSTALL, rf"conda env create (?:-f|--file) {_FILE})", look_up),
    (Topic.INSTALL, rf"(?:cp|mv|copy) {_FILE}?(?:example|sample|template|dist)[\w.]{{0,10}}) \S+$", look_up),
    (Topic.COMMAND, r"npm run(?:-script)? (\w[\w:.-]{0,80})", _script),
    (Topic.COMMAND, r"(?:npm|(?:yarn|pnpm)(?: run)?) (test|start)", _script),
    (Topic.COMMAND, r"(?:yarn|pnpm)(?: run)? (dev|build|lint|\w{1,40}:[\w:-]{1,40})", _script),
    (Topic.COMMAND, r"make ([a-z][\w-]{0,60})$", _make_target),
    (Topic.COMMAND, rf"{_INTERPRETER} {_FILE}\.(?:py|[cm]?js|ts|rb|php|go))", _program),
    (Topic.COMMAND, rf"(?:(?:ba)?sh |(?=\./)){_FILE}(?:\.sh|\.py|gradlew|mvnw))", look_up),
    (Topic.COMMAND, rf"docker[ -]compose -f {_FILE})", look_up),
    (Topic.COMMAND, r"docker[ -]compose (up|build)", _needs(*_COMPOSE_FILES)),
    (Topic.COMMAND, r"docker build (?:-t \S+ )?(\.)(?: -t \S+)?$", _needs("Dockerfile")),
    (Topic.COMMAND, r"cargo (build|test|run)", _needs("Cargo.toml")),
    (Topic.COMMAND, r"mvn (clean|install|package|test|verify)", _needs("pom.xml")),
)  # fmt: skip
_PATTERNS = [(topic, re.compile(rf"{pattern}(?!\S)"), check) for topic, pattern, check in _COMMANDS]


def check_commands(readme: Readme, contents: Contents) -> Iterator[Statement]:
    created: set[str] = set()
    cloned: set[tuple[str, ...]] = set()  # sections that start from a copy of this code
    elsewhere: set[tuple[str, ...]] = set()  # sections that have gone to work on other code
    for passage in readme.passages:
        if passage.language is None and _ASKS_TO_CREATE.search(passage.paragraph):
            created.update(posixpath.basename(word.rstrip(".:,")) for word in passage.text.split() if "." in word)
        for command in _commands_in(passage):
            if clone := _CLONE.match(command):
                (cloned if _is_this_project(clone[1].lower(), passage, readme) else elsewhere).add(passage.headings)
            elif _LEAVES_THIS_CODE.search(command):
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
            created.update(map(posixpath.basename, _CREATES.findall(command)))


def _is_this_project(repository: str, passage: Passage, readme: Readme) -> bool:
    """An application's title often differs from its repository's name, so there only a later clone is another's."""
    opening = " ".join(
        each.text for each in readme.passages if each.language is None and not any(each.headings)
    ).lower()
    if repository in opening:
        return True
    first = next((each for each in readme.passages if "git clone " in each.text), None)
    return passage is first and not readme.of_library and not any(repository in title for title in passage.headings)


def _commands_in(passage: Passage) -> Iterator[str]:
    for _, line in shell_lines([passage]):
        yield from (" ".join(unwrapped(words)[0]) for words in simple_commands(line))


def _check(command: str, contents: Contents) -> tuple[Topic, str, str, Ruling] | None:
    """Its topic, its words without further arguments, what it needs, and whether that is there."""
    for topic, pattern, check in _PATTERNS:
        if match := pattern.match(command):
            return topic, match[0], match[1], check(match[1], contents)
    return None


def _is_meant_as_written(passage: Passage, topic: Topic, needed: str) -> bool:
    is_aside = passage.language is None and is_hedged(passage.paragraph)
    return not is_aside and (topic is Topic.INSTALL or not is_stand_in(needed))


def _as_installed(command: str, contents: Contents) -> Ruling | None:
    """What came of installing, where only one sub-project can be meant."""
    ecosystem = (
        "node" if re.match(r"p?npm|yarn", command) else "python" if re.search(r"pip|poetry|uv ", command) else ""
    )
    builds = [
        each for _, each in facts_in(contents.inspection.evidence, BuildFacts) if each.project.ecosystem == ecosystem
    ]
    if len(builds) != 1:
        return None
    install = builds[0].install
    if install.status is Status.FAILS and install.fault and install.fault.is_the_projects:
        return Truth.FALSE, "Its dependencies did not install in any set-up that we tried."
    return None
