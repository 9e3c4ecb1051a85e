"""What a command is for, by `knowledge/commands.yaml`."""

import posixpath
from collections.abc import Sequence
from fnmatch import fnmatchcase

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.guide import Purpose
from vetrepo.knowledge import Schema, Words, load

_SEED_FILE = Globs("*seed* *sample* *demo* *fixture* *dummy* *insert* data.sql *[_-]data.sql")


class Known(Schema):
    wrappers: dict[str, Words]
    container_wrappers: dict[str, Words]
    like_node: tuple[str, ...]
    purposes: dict[Purpose, tuple[str, ...]]
    names: dict[Purpose, Globs]
    sql_clients: Words
    examples: tuple[tuple[str, Purpose], ...]


def known() -> Known:
    return load(Known, "commands.yaml")


def program_of(word: str) -> str:
    """`python` for `.venv/bin/python3.12`."""
    name = posixpath.basename(word)
    plain = name.rstrip("0123456789.")
    return "python" if plain in ("python", "py") else "pip" if plain == "pip" else name


def unwrapped(words: Sequence[str]) -> tuple[tuple[str, ...], dict[str, str]]:
    """The command that its launchers come to, and the variables that they set on the way."""
    rest, env = list(words), {}
    while rest:
        name, is_set, value = rest[0].partition("=")
        if is_set and name.isidentifier():
            env[name], rest = value, rest[1:]
        elif inner := _inside_a_wrapper(rest):
            rest = inner
        else:
            break
    return tuple(rest), env


def _inside_a_wrapper(words: list[str]) -> list[str]:
    plain = [program_of(words[0]), *words[1:]]
    if plain[0] == "docker-compose":
        plain = ["docker", "compose", *plain[1:]]
    if plain[:2] == ["docker", "compose"]:
        plain = [*plain[:2], *_after_options(plain[2:], ("-f", "--file", "-p", "--env-file", "--profile"))]
    if plain[0] == "python":
        rest = _after_options(plain[1:], ("-W", "-X"))
        if any(word in ("-m", "-Im", "-um") for word in plain[: len(plain) - len(rest)]) and rest:
            return [] if "." in rest[0] and rest[0] != "py.test" else rest  # a module of its own stays `python -m`
        return []
    for skipped, table in enumerate((known().wrappers, known().container_wrappers)):
        for wrapper, options in table.items():
            if plain[: len(start := wrapper.split())] == start:
                return _after_options(plain[len(start) :], options)[skipped:]
    return []


def _after_options(words: Sequence[str], with_a_value: Sequence[str]) -> list[str]:
    at = 0
    while at < len(words) and words[at].startswith("-"):
        at += 2 if words[at] in with_a_value else 1
    return list(words[at:])


def script_and_arguments(bare: Sequence[str]) -> list[str]:
    """`manage.py migrate` for `python3 -u ./manage.py migrate`, and `app/seed.py` for `python -m app.seed`."""
    if not bare or program_of(bare[0]) != "python":
        return [bare[0].removeprefix("./"), *bare[1:]] if bare else []
    script, *arguments = _after_options(bare[1:], ("-W", "-X")) or ["python"]
    is_module = "-m" in bare[: len(bare) - len(arguments)]
    return [f"{script.replace('.', '/')}.py" if is_module else script.removeprefix("./"), *arguments]


def sql_file(bare: Sequence[str], stdin: str) -> str:
    """The file that a database's client is given, if that is what the command does."""
    given = (word.rpartition("=")[2].rpartition(" ")[2].rstrip(";") for word in (stdin, *bare[1:]))
    return next((word for word in given if word.endswith(".sql")), "") if bare[0] in known().sql_clients else ""


def is_seed_data(path: str) -> bool:
    return posixpath.basename(path).lower() in _SEED_FILE


def purpose_of(bare: Sequence[str], stdin: str = "") -> Purpose:
    if file := sql_file(bare, stdin):
        return Purpose.SEED if is_seed_data(file) else Purpose.SCHEMA
    first, *arguments = script_and_arguments(bare)
    if first == "yarn" and not arguments:
        return Purpose.INSTALL
    lines = {" ".join([program, *arguments, ""]) for program in (first, program_of(first))}
    if arguments and arguments[-1].endswith((".js", ".ts", ".mjs", ".cjs", ".mts")):
        lines |= {f"node {arguments[-1]} " for it in known().like_node if " ".join(bare).startswith(f"{it} ")}
    for purpose, patterns in known().purposes.items():
        for pattern in patterns:
            program = pattern.partition(" ")[0]
            if any(
                fnmatchcase(line, f"{pattern} *") and fnmatchcase(line.partition(" ")[0], program) for line in lines
            ):
                return purpose
    return Purpose.OTHER


def purpose_by_name(name: str) -> Purpose:
    return next((purpose for purpose, names in known().names.items() if name.lower() in names), Purpose.OTHER)
