"""Runs the README's examples for a command-line tool or a library, and says which work."""

import posixpath
import re
import shlex
import time
from functools import cached_property

from vetrepo.documents.examples import CodeExample, examples_in
from vetrepo.documents.readme import NAMES
from vetrepo.ecosystems.node.package import read_manifest
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.knowledge import Schema, load
from vetrepo.masking import Mask
from vetrepo.records.files import Role
from vetrepo.records.journey import FollowExample, Journey, Seen
from vetrepo.records.record import Location
from vetrepo.records.review import Sighting
from vetrepo.records.use import Example, Outcome, UseFacts
from vetrepo.sandbox import SCRATCH, Result
from vetrepo.text import one_line

_FOLDER = f"{SCRATCH}/examples"  # so that no example changes the project's copy
_MOST, _SECONDS_EACH, _SECONDS = 12, 6, 20
_INTERPRETERS = ("python", "python3", "node")
_FRAME = re.compile(r'File "([^"]+)", line \d+|^(?:file://)?(/\S+):\d+$', re.MULTILINE)
_DOCTEST = """import doctest, sys
test = doctest.DocTestParser().get_doctest({!r}, globals(), "README", None, 0)
sys.exit(doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test).failed)"""


class Signs(Schema):
    placeholder: re.Pattern[str]
    meant_to_fail: re.Pattern[str]
    network: re.Pattern[str]
    missing: tuple[re.Pattern[str], ...]
    slip: re.Pattern[str]


def use(bench: Workbench, mask: Mask) -> UseFacts:
    """In a workbench where the project is installed."""
    wanted = [bench.project.file(it).lower() for it in NAMES]
    path = next((it.path for name in wanted for it in bench.snapshot.files if it.path.lower() == name), None)
    if not path:
        return UseFacts()
    reader, facts, give_up = _Reader(bench), UseFacts(), time.monotonic() + _SECONDS
    for it in filter(reader.is_about_the_project, examples_in(path, bench.snapshot.read_text(path))):
        if len(facts.examples) == _MOST or time.monotonic() > give_up:
            break
        outcome, note, result = reader.follow(it)
        title, place = one_line(mask(it.code.strip().partition("\n")[0]), 80), Location(path=path, line=it.line)
        needs = "the network" if outcome is Outcome.BLOCKED else None
        facts += UseFacts(examples=(Example(title=title, outcome=outcome, note=note, needs=needs, location=place),))
        if result and outcome is Outcome.BROKEN:
            error = one_line(mask(result.output[-600:]), 600)
            seen = Seen(result="crashed", status=result.exit_code, error=error)
            step = FollowExample(who="A newcomer", why="follows the README", code=mask(it.code), seen=seen)
            about, journey = f"{path}:{it.line}", Journey(steps=(step,))
            sighting = Sighting(
                kind="failing-example",
                about=about,
                subject=f"line {it.line}",
                detail=note,
                location=place,
                journey=journey,
            )
            facts += UseFacts(sightings=(sighting,))
    return facts


class _Reader:
    """Follows one example after another, keeping what the Python ones that worked have defined."""

    def __init__(self, bench: Workbench) -> None:
        self._bench, self._signs = bench, load(Signs, "examples.yaml")
        self._files = [
            it.path for it in bench.snapshot.files if it.role is Role.PRODUCT and bench.project.holds(it.path)
        ]
        self._earlier: list[str] = []
        self._modules: set[str] = set()
        self._programs: set[str] = set()
        self._read_node() if bench.project.ecosystem == "node" else self._read_python()

    def is_about_the_project(self, it: CodeExample) -> bool:
        if it.language != "shell":
            is_ours = (it.language == "javascript") == (self._bench.project.ecosystem == "node")
            return is_ours and bool(self._earlier or self._own_imports(it))
        first, second, third = [*it.code.removeprefix("npx ").split(), "", "", ""][:3]
        is_a_module = second == "-m" and third.partition(".")[0] in self._modules
        is_a_script = self._bench.project.file(second.removeprefix("./")) in self._files and second != "setup.py"
        return first in self._programs or (first in _INTERPRETERS and (is_a_module or is_a_script))

    def follow(self, it: CodeExample) -> tuple[Outcome, str, Result | None]:
        if it.language == "shell" and self._signs.placeholder.search(it.code):
            return Outcome.NOT_REACHED, "It has a placeholder.", None
        if (result := self._run(it)).ok:
            self._earlier += [_statements(it)] if it.language in ("python", "doctest") else []
            return Outcome.WORKS, "", result
        if self._signs.network.search(result.output):
            return Outcome.BLOCKED, "It needs the network.", result
        if (fault := self._fault(it, result)) and fault == self._fault(it, self._run(it)):
            return Outcome.BROKEN, fault, result
        return Outcome.NOT_REACHED, "It does not run as it stands, and may need more than the README shows.", result

    def _fault(self, it: CodeExample, result: Result) -> str:
        if self._signs.meant_to_fail.search(f"{it.lead} {it.code}"):
            return ""
        for found in filter(None, (sign.search(result.output) for sign in self._signs.missing)):
            name, said = found["name"], found.groupdict()
            is_ours = (
                said.get("owner") in (None, *self._modules)
                and (
                    not said.get("defined")
                    or {f"class {said['defined']}", f"def {said['defined']}"} & self._definitions
                )
                and (
                    "imported" not in said or any((said["imported"] or name) in each for each in self._own_imports(it))
                )
            )
            if is_ours and name in it.code and name.lower().replace("-", "_") not in self._words:
                return f"It uses `{name}`, which the project does not have."
        frames = [python or node for python, node in _FRAME.findall(result.output)]
        last = frames[-1].rpartition("site-packages/")[2].removeprefix(f"{self._bench.folder}/") if frames else ""
        if self._signs.slip.search(result.output) and any(f"/{each}".endswith(f"/{last}") for each in self._files):
            return "It crashes in the project's own code."
        return ""

    def _run(self, it: CodeExample) -> Result:
        bench = self._bench
        if it.language == "shell":
            command = self._in_our_folder(it.code.removeprefix("npx "))
        elif it.language == "javascript":
            name = "readme-example." + ("cjs" if "require(" in it.code else "mjs")
            bench.session.put(f"{_FOLDER}/{name}", it.code.encode(errors="replace"))
            command = f"node {name}"
        else:
            code = _DOCTEST.format(it.code) if it.language == "doctest" else it.code
            bench.session.put(
                f"{_FOLDER}/readme_example.py", "\n".join([*self._earlier, code]).encode(errors="replace")
            )
            command = "python readme_example.py"
        env = {"PYTHONPATH": f"{bench.folder}:{bench.folder}/src", "NO_COLOR": "1"}
        line = f"mkdir -p {_FOLDER} && cd {_FOLDER} && PATH={_FOLDER}/bin:$PATH\n{command}"
        return bench.run("follow an example in the README", line, env=env, timeout=_SECONDS_EACH, recipe=False)

    def _in_our_folder(self, command: str) -> str:
        """The project's script is run where it is, and the files that the command names are copied."""
        bench, words = self._bench, command.split()
        named = [it for it in words[1:] if bench.snapshot.has(bench.project.file(it.removeprefix("./")))]
        if words[0] in _INTERPRETERS and words[1] in named:
            command = command.replace(words[1], shlex.quote(f"{bench.folder}/{words[1]}"), 1)
        for it in named:
            text = bench.snapshot.read_text(bench.project.file(it.removeprefix("./")))
            bench.session.put(posixpath.normpath(f"{_FOLDER}/{it}"), text.encode(errors="replace"))
        return command

    def _own_imports(self, it: CodeExample) -> list[str]:
        forms = ("import {}", "from {}", "'{}'", '"{}"', "'{}/", '"{}/')
        own = [form.format(name) for form in forms for name in self._modules]
        lines = (line for line in it.code.split("\n") if any(word in line for word in ("import", "require", "from")))
        return [line for line in lines if any(each in line for each in own)]

    def _read_python(self) -> None:
        inside = (posixpath.relpath(it, self._bench.project.path) for it in self._files if it.endswith(".py"))
        self._modules = {it.removeprefix("src/").partition("/")[0].removesuffix(".py") for it in inside}
        self._programs = set(Manifests(self._bench.snapshot, self._bench.project).scripts)

    def _read_node(self) -> None:
        bench = self._bench
        manifest = read_manifest(bench.snapshot, bench.project.file("package.json"))
        self._programs, self._modules = set(manifest.commands), {manifest.name} - {""}
        for program, file in manifest.commands.items():
            script = f'#!/bin/sh\nexec node {shlex.quote(f"{bench.folder}/{file}")} "$@"\n'
            bench.session.put(f"{_FOLDER}/bin/{posixpath.basename(program)}", script.encode(), executable=True)
        link = f"{_FOLDER}/node_modules/{manifest.name}"
        bench.ask(("mkdir", "-p", posixpath.dirname(link)))
        bench.ask(("ln", "-sn", bench.folder, link))

    @cached_property
    def _code(self) -> str:
        return "\n".join([*self._files, *map(self._bench.snapshot.read_text, self._files)])

    @cached_property
    def _words(self) -> set[str]:
        text = self._code.lower()
        return {*re.findall(r"\w+", text), *re.findall(r"\w+", text.replace("--", " ").replace("-", "_"))}

    @cached_property
    def _definitions(self) -> set[str]:
        return {" ".join(line.replace("(", " ").replace(":", " ").split()[:2]) for line in self._code.split("\n")}


def _statements(it: CodeExample) -> str:
    """What a later example may build on. One that ended the program, or was meant to fail, leaves what it had made."""
    lines = it.code.split("\n")
    code = (
        "\n".join(line[4:] for line in lines if line.startswith((">>> ", "... ")))
        if it.language == "doctest"
        else it.code
    )
    return f"try: exec({code!r})\nexcept BaseException: pass"
