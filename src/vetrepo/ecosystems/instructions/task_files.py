"""The tasks of a Makefile, a justfile, a Taskfile or a package.json, as lines of shell."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from vetrepo.markup import dig, parse_yaml
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

TASK_FILES = {
    "make": ("GNUmakefile", "Makefile", "makefile"),
    "just": ("justfile", "Justfile", ".justfile"),
    "task": ("Taskfile.yml", "Taskfile.yaml", "taskfile.yml"),
}
_REFERENCE = re.compile(r"\$\$|\$[({](\w+)[)}]|\{\{ *\.?(\w+) *\}\}")
_MOST_TASKS = 30


@dataclass
class Task:
    folder: str
    env: Mapping[str, str]
    needs: list[str] = field(default_factory=list)
    lines: list[tuple[str, Location]] = field(default_factory=list)


def tasks_run_by(snapshot: Snapshot, folder: str, words: Sequence[str]) -> list[Task]:
    """Those that `make test` comes to, in order."""
    paths = (posixpath.normpath(f"{folder}/{name}") for name in TASK_FILES.get(words[0], ()))
    tasks = tasks_in(snapshot, path) if (path := next(filter(snapshot.has, paths), None)) else {}
    order: list[str] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name in tasks and name not in seen and len(seen) < _MOST_TASKS:
            seen.add(name)
            for needed in tasks[name].needs:
                visit(needed)
            order.append(name)

    for name in words[1:] or list(tasks)[:1]:
        visit(name)
    return [tasks[name] for name in order]


@lru_cache(maxsize=32)
def tasks_in(snapshot: Snapshot, path: str) -> dict[str, Task]:
    text = snapshot.read_text(path)
    return dict(_taskfile(text, path) if path.endswith((".yml", ".yaml")) else _makefile(text, path))


def package_script(snapshot: Snapshot, folder: str, words: Sequence[str]) -> tuple[str, str] | None:
    """The name and the text of the script that `npm run migrate` or `yarn dev` runs."""
    if words[0] in ("npm", "yarn", "pnpm", "bun"):
        name = next((word for word in words[1:] if word not in ("run", "run-script") and word[:1] != "-"), "")
        with suppress(ValueError, RecursionError):
            package = json.loads(snapshot.read_text(posixpath.normpath(f"{folder}/package.json")))
            return (name, text) if (text := dig(package, "scripts", name, expect=str)) else None
    return None


def _makefile(text: str, path: str) -> Iterator[tuple[str, Task]]:
    """A justfile has the same outline: assignments, and rules whose lines are indented."""
    values, exported, task = {"MAKE": "make"}, dict[str, str](), None
    for number, line in _joined_lines(text):
        if line[:1] in ("\t", " ") and task:
            task.lines.append((_filled(line.strip().lstrip("@-+"), values), Location(path=path, line=number)))
            continue
        left, is_set, value = line.partition(" #")[0].partition("=")
        *marks, name = left.rstrip(":?+ ").split() or [""]
        if is_set and name.isidentifier() and marks in ([], ["export"]):
            values[name] = _filled(value.strip().strip("\"'"), values)
            exported |= {name: values[name]} if marks and "$" not in values[name] else {}
        elif ":" in line and line[0] not in "#.[":
            names, _, needs = line.partition("#")[0].partition(":")
            task = Task(posixpath.dirname(path) or ".", exported, needs.split())
            yield from ((name, task) for name in names.lstrip("@").split()[:1])


def _joined_lines(text: str) -> Iterator[tuple[int, str]]:
    start, held = 1, ""
    for number, line in enumerate(text.splitlines(), 1):
        if line.endswith("\\"):
            held += line[:-1]
        else:
            yield start, held + line
            start, held = number + 1, ""


def _taskfile(text: str, path: str) -> Iterator[tuple[str, Task]]:
    with suppress(ValueError):
        document = parse_yaml(text, as_written=True)
        for name, task in dig(document, "tasks", expect=dict).items():
            values, env = (
                texts_of(dig(document, key, expect=dict) | dig(task, key, expect=dict)) for key in ("vars", "env")
            )
            steps = task if isinstance(task, list) else dig(task, "cmds", expect=list) or [dig(task, "cmd", expect=str)]
            called = [dig(step, "task", expect=str) for step in steps]
            lines = (step if isinstance(step, str) else dig(step, "cmd", expect=str) for step in steps)
            folder = posixpath.normpath(posixpath.join(posixpath.dirname(path), dig(task, "dir", expect=str)))
            needs = [each for each in (*dig(task, "deps", expect=list), *called) if isinstance(each, str)]
            yield str(name), Task(folder, env, needs, [(_filled(line, values), Location(path=path)) for line in lines])


def texts_of(table: Mapping[object, object]) -> dict[str, str]:
    return {str(name): value for name, value in table.items() if isinstance(value, str)}


def _filled(text: str, values: Mapping[str, str]) -> str:
    def value(reference: re.Match[str]) -> str:
        name = reference[1] or reference[2]
        return "$" if not name else "python" if name.startswith("PYTHON") else values.get(name, f"${{{name}}}")

    return _REFERENCE.sub(value, text[:2000])[:2000]
