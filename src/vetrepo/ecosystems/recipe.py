"""A plan as a shell script that the reader can run on their own copy."""

import posixpath
import re
import shlex
from collections.abc import Mapping, Sequence

from vetrepo.ecosystems.plan import Comment, Export, Plan, PlanStep, Run, Serve, Service, Worker, Write
from vetrepo.sandbox import PROJECT, SCRATCH
from vetrepo.text import one_line, printable

_PLACES = {PROJECT: '"$PROJECT"', SCRATCH: '"$WORK"'}
_PLACE = re.compile(f"({'|'.join(_PLACES)})")


def shell_words(command: str | Sequence[str]) -> str:
    return command if isinstance(command, str) else shlex.join(command)


def script(plan: Plan, tools: Sequence[str] = ()) -> str:
    lines = [
        "#!/bin/sh",
        "# This runs the project's code with no sandbox. Start it in the root of a throwaway copy.",
        *([_comment(f"We ran it with: {', '.join(dict.fromkeys(tools))}.")] if tools else []),
        "set -e",
        'PROJECT="$PWD"',
        'WORK="$(mktemp -d)"',
    ]
    here = PROJECT
    for step in plan.steps:
        if isinstance(step, Run | Serve) and (folder := posixpath.normpath(step.folder or here)) != here:
            lines.append(f"cd {_word(here := folder)}")
        lines += _lines(step)
    return printable("\n".join(lines)) + "\n"


def _lines(step: PlanStep) -> list[str]:
    match step:
        case Run(command=command):
            argv = ("sh", "-c", command) if isinstance(command, str) else (*step.launcher, *command)
            line = " ".join([*_assignments(step.env), *map(_word, argv)])
            line = command if isinstance(command, str) and not step.env else line
            return [_comment(f"from {step.source}"), line] if step.source else [line]
        case Serve() | Worker():
            line = " ".join([*_assignments(step.env), shell_words(step.command)])
            return [_comment(f"To start {'it' if isinstance(step, Serve) else 'its worker'}: {line}")]
        case Service():
            named = f", with the databases {', '.join(step.databases)}" if step.databases else ""
            title = f"{step.title} {step.versions.rstrip('.*')}".strip()
            ports = " and ".join(f"localhost:{port}" for port in (step.port, *step.other_ports))
            return [_comment(f"Start {title} on {ports}{named}.")]
        case Export():
            return [f"export {assignment}" for assignment in _assignments(step.variables)]
        case Write():
            words = " \\\n  ".join(map(_word, step.text.splitlines()))
            return [f"printf '%s\\n' \\\n  {words} > {_word(step.path)}" if words else f": > {_word(step.path)}"]
        case Comment():
            return [_comment(step.text)]


def _comment(text: str) -> str:
    return f"# {one_line(text)}"


def _assignments(variables: Mapping[str, str]) -> list[str]:
    return [f"{name}={_word(value)}" for name, value in variables.items() if name.isascii() and name.isidentifier()]


def _word(text: str) -> str:
    """One shell word that holds the text as it is, but for the sandbox's folders, which become the reader's."""
    return "".join(_PLACES.get(part) or shlex.quote(part) for part in _PLACE.split(text) if part) or "''"
