"""Reads shell as a shell would go through it: variables, `cd`, and the scripts and tasks that it calls."""

import posixpath
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from vetrepo.ecosystems.instructions.guide import Command, Purpose
from vetrepo.ecosystems.instructions.purposes import program_of, purpose_by_name, purpose_of, unwrapped
from vetrepo.ecosystems.instructions.task_files import package_script, tasks_run_by
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

UNKNOWN = "$"  # stands in a word for what only a run could tell
_SHELLS = ("sh", "bash", "zsh", "ash", "source", ".")
_LONGEST = 50_000
_DEEPEST = 4
_MOST_COMMANDS = 400


@dataclass
class Shell:
    snapshot: Snapshot
    folder: str = "."
    env: dict[str, str] = field(default_factory=dict)
    commands: list[Command] = field(default_factory=list)
    depth: int = 0
    local: dict[str, str] = field(default_factory=dict)  # set, and not exported

    def read(self, script: str, place: Location) -> None:
        """`place` is where the script begins."""
        with suppress(RecursionError):
            self._statement(_parsed(script), place)

    def call(self, words: Sequence[str], place: Location) -> None:
        self.read(shlex.join(words), place)

    def child(self, env: Mapping[str, str] | None = None) -> "Shell":
        """Its commands are ours too, but not its folder or its variables."""
        return Shell(self.snapshot, self.folder, {**self.env, **(env or {})}, self.commands, self.depth + 1)

    def enter(self, path: str) -> None:
        """Instructions name folders from outside the copy (`cd shop/api`, `/app/api`), or from a new terminal."""
        parts = path.replace("\\", "/").strip("/").split("/")
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        places = (posixpath.normpath(posixpath.join(base, tail)) for tail in tails for base in (self.folder, "."))
        self.folder = next((place for place in places if place in _folders(self.snapshot)), self.folder)

    def _statement(self, node: Node, place: Location, stdin: str = "") -> None:
        if len(self.commands) >= _MOST_COMMANDS:
            return
        match node.type:
            case "command":
                self._command(node, place, stdin)
            case "variable_assignment":
                self.local |= self._assigned([node])
            case "declaration_command":
                named = {_text(each) for each in node.named_children} & self.local.keys()
                self.env |= {name: self.local[name] for name in named} | self._assigned(node.named_children)
            case "redirected_statement":
                fed = (each.named_children[-1] for each in node.named_children if _text(each).startswith("< "))
                if body := node.child_by_field_name("body"):
                    self._statement(body, place, next(map(self._word, fed), ""))
            case "pipeline" if _text(node).startswith("cat ") and len(node.named_children[0].named_children) == 2:
                self._statement(node.named_children[-1], place, self._word(node.named_children[0].named_children[1]))
            case "subshell":
                inner = replace(self.child(), local=dict(self.local))
                for each in node.named_children:
                    inner._statement(each, place)
            case _:
                for each in node.named_children:
                    self._statement(each, place, stdin if each == node.named_children[-1] else "")

    def _command(self, node: Node, start: Location, stdin: str) -> None:
        parts = [*node.children_by_field_name("name"), *node.children_by_field_name("argument")]
        words = [word for part in parts for word in self._words(part)]
        bare, set_on_the_way = unwrapped(words)
        if not bare:
            return
        env = self._assigned(node.named_children) | set_on_the_way
        place = Location(path=start.path, line=start.line and start.line + node.start_point.row)
        name, is_set, value = bare[-1].partition("=")
        if bare[0] in ("cd", "pushd"):
            self.enter(bare[-1])
        elif bare[0] == "set" and is_set and name.isidentifier():  # as Windows has it
            self.env[name] = value
        elif self.depth >= _DEEPEST or not self._follow(bare, env, place):
            complete = not any(UNKNOWN in word for word in bare)
            purpose = self._purpose(bare, stdin, place)
            self.commands.append(
                Command(tuple(words), bare, place, self.folder, self.env | env, purpose, stdin, complete)
            )

    def _follow(self, bare: Sequence[str], env: Mapping[str, str], place: Location) -> bool:
        """Read what a shell script or a task would run, in the command's stead."""
        inner = self if bare[0] in ("source", ".") else self.child(env)
        is_a_shell = program_of(bare[0]) in _SHELLS
        script, *arguments = [word for word in bare[is_a_shell:] if not word.startswith("-")] or [""]
        if is_a_shell and any(word in ("-c", "-ec", "-lc") for word in bare):
            inner.read(script, place)
            return True
        if (is_a_shell or script.endswith(".sh") or "entrypoint" in script) and (path := self._file(script)):
            depth, inner.depth = inner.depth, self.depth + 1
            inner.local |= {"@": " ".join(bare[bare.index(script) + 1 :])} | dict(zip("123", arguments, strict=False))
            inner.read(self.snapshot.read_text(path), Location(path=path, line=1))
            inner.depth = depth
            return True
        tasks = tasks_run_by(self.snapshot, self.folder, bare)
        for task in tasks:
            for line, where in task.lines:
                replace(self.child({**task.env, **env}), folder=task.folder).read(line, where)
        return bool(tasks)

    def _file(self, written: str) -> str | None:
        """A container has its scripts at other paths than the repository, so the end of the path is enough."""
        path = posixpath.normpath(posixpath.join(self.folder, written))
        if self.snapshot.has(path):
            return path
        ending = f"/{posixpath.basename(written)}"
        alike = [file.path for file in self.snapshot.files if f"/{file.path}".endswith(ending)]
        near = [each for each in alike if each.startswith(f"{self.folder}/")] or alike
        return near[0] if len(near) == 1 and ending != "/activate" else None

    def _purpose(self, bare: Sequence[str], stdin: str, place: Location) -> Purpose:
        """A script of package.json stays whole, since only its package manager can run it."""
        if (purpose := purpose_of(bare, stdin)) is not Purpose.OTHER or self.depth >= _DEEPEST:
            return purpose
        if not (script := package_script(self.snapshot, self.folder, bare)):
            return purpose
        if (purpose := purpose_by_name(script[0])) is not Purpose.OTHER:
            return purpose
        inner = replace(self.child(), commands=[])
        inner.read(script[1], place)
        return next((each.purpose for each in reversed(inner.commands) if each.purpose is not Purpose.OTHER), purpose)

    def _assigned(self, nodes: Sequence[Node]) -> dict[str, str]:
        pairs = (each.named_children for each in nodes if each.type == "variable_assignment")
        values = {_text(name): "".join(map(self._word, value)) for name, *value in pairs}
        return {name: value for name, value in values.items() if UNKNOWN not in value}

    def _words(self, node: Node) -> list[str]:
        """A variable that stands alone and unquoted is split, and so is `"$@"`."""
        is_split = _text(node).startswith("$") or _text(node) == '"$@"'
        return self._word(node).split() if is_split else [self._word(node)]

    def _word(self, node: Node) -> str:
        match node.type:
            case "raw_string":
                return _text(node)[1:-1]
            case "string":
                return "".join(self._parts_of_a_string(node))
            case "concatenation" | "command_name":
                return "".join(map(self._word, node.children))
            case "simple_expansion" | "expansion" if node.named_children:
                name, *default = node.named_children
                value = (self.env | self.local).get(_text(name))
                has_default = any(each.type in (":-", "-", ":=") for each in node.children)
                if has_default and not value:
                    return "".join(map(self._word, default))
                return f"{UNKNOWN}{_text(name)}" if value is None or (default and not has_default) else value[:2000]
            case "command_substitution" | "arithmetic_expansion" | "process_substitution":
                return UNKNOWN
        return _text(node).replace("\\ ", " ")

    def _parts_of_a_string(self, node: Node) -> Iterator[str]:
        """The grammar leaves white space out of a string's parts."""
        source, at = node.text or b"", 1
        for part in (each for each in node.named_children if each.type != "string_content"):
            start = part.start_byte - node.start_byte + len(_text(part)) - len(_text(part).lstrip())
            yield source[at:start].decode(errors="replace").replace('\\"', '"') + self._word(part)
            at = part.end_byte - node.start_byte
        yield source[at:-1].decode(errors="replace").replace('\\"', '"')


def simple_commands(script: str) -> Iterator[list[str]]:
    """The words of each as they are written, with its redirections. Nothing is followed or filled in."""
    waiting = [_parsed(script)]
    while waiting:
        node = waiting.pop()
        if node.type in ("command", "file_redirect"):
            yield [_text(each) for each in node.children]
        else:
            waiting += reversed(node.named_children)


def _parsed(script: str) -> Node:
    return Parser(_bash()).parse(script[:_LONGEST].encode(errors="replace")).root_node


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


@cache
def _bash() -> Language:
    return Language(tree_sitter_bash.language())


@lru_cache(maxsize=4)
def _folders(snapshot: Snapshot) -> frozenset[str]:
    paths = (file.path.split("/") for file in snapshot.files)
    return frozenset("/".join(parts[:end]) or "." for parts in paths for end in range(len(parts)))
