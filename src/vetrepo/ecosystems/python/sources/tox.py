"""tox, in its INI and TOML forms."""

import configparser
import itertools
import re
from collections.abc import Iterator
from typing import Any

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.python.manifests import Manifests, ini_sections
from vetrepo.ecosystems.python.sources.declaration import Declaration
from vetrepo.markup import dig

Sections = dict[str, dict[str, str]]

_CONDITION = re.compile(r"([\w{},.!\s-]+?):\s+(.*)")
_PYTHON_FACTOR = re.compile(r"(?:py|python|pypy)?3\.?\d*|py2\d?|py|pypy")
_UNUSUAL_FACTOR = Globs("*main *master *dev *devel *latest *tip *nightly *pre *head *trunk low* min* old* pypy*")
_TEST_SECTIONS = ("testenv", "testenv:test", "testenv:tests", "testenv:unit", "testenv:py", "testenv:py3")
_PLACES = {
    **dict.fromkeys(["toxinidir", "tox_root"], "."),
    **dict.fromkeys(["envpython", "env_python", "basepython"], "python"),
    **dict.fromkeys(["envtmpdir", "env_tmp_dir", "toxworkdir", "work_dir", "envlogdir", "temp_dir"], "/tmp"),
    **dict.fromkeys(["envbindir", "env_bin_dir"], "bin"),
    "/": "/",
    ":": ":",
}


def read(manifests: Manifests, python: str) -> Declaration | None:
    table = dig(manifests.pyproject, "tool", "tox", expect=dict)
    for file, sections in (("tox.ini", manifests.ini("tox.ini")), ("setup.cfg", manifests.setup_cfg)):
        if any(name.startswith("testenv") for name in sections):
            return _read_ini(manifests, file, sections, python)
    if legacy := dig(table, "legacy_tox_ini", expect=str):
        try:
            return _read_ini(manifests, "pyproject.toml", ini_sections(legacy), python)
        except configparser.Error:
            return None
    file, table = ("pyproject.toml", table) if table else ("tox.toml", manifests.toml("tox.toml"))
    return _read_toml(manifests, file, dig(table, "env_run_base", expect=dict)) if table else None


def _read_toml(manifests: Manifests, file: str, base: dict[str, Any]) -> Declaration:
    def strings(value: object) -> list[str]:
        return [_substituted(item, {}) for item in dig(value, expect=list) if isinstance(item, str)]

    declaration = Declaration(manifests.project.file(file), manifests.listed(file, strings(base.get("deps"))))
    declaration.wants.extras += strings(base.get("extras"))
    declaration.wants.groups += strings(base.get("dependency_groups"))
    declaration.env = {
        k: _substituted(v, {}) for k, v in dig(base, "set_env", expect=dict).items() if isinstance(v, str)
    }
    for command in dig(base, "commands", expect=list):
        declaration.read_command(strings(command), manifests)
    return declaration


def _read_ini(manifests: Manifests, file: str, sections: Sections, python: str) -> Declaration:
    """The first environment for this Python that runs tests."""
    top = sections.get("tox") or sections.get("tox:tox") or {}
    names = _environments(top.get("envlist") or top.get("env_list") or "", python)
    choices = itertools.product(_TEST_SECTIONS, [*names[:20], {"py", "test", "tests"}])
    declarations = (_environment(manifests, file, sections, section, factors) for section, factors in choices)
    first = next(declarations)
    return first if first.commands else next((found for found in declarations if found.commands), first)


def _environments(envlist: str, python: str) -> list[set[str]]:
    """Each listed environment's factors: the plainest for this Python first, and among those the last listed."""
    ours = {f"py{python}", f"py{python.replace('.', '')}", python}
    listed = [set(name.split("-")) for name in _expanded(re.sub(r"#.*", "", envlist))]
    usual = [f for f in listed if any(map(_PYTHON_FACTOR.fullmatch, f)) and not _UNUSUAL_FACTOR.among(f)]
    ranked = sorted(usual, key=lambda factors: (bool(factors & ours), -len(factors)))[::-1]
    return [{f for f in factors if not _PYTHON_FACTOR.fullmatch(f)} | ours | {"py", "py3"} for factors in ranked]


def _expanded(names: str) -> Iterator[str]:
    """`py{39,310}-a, b` is `py39-a`, `py310-a` and `b`."""
    for name in re.findall(r"(?:[^\s,{}]|\{[^{}]*\})+", names):
        parts = [[*map(str.strip, part.strip("{} ").split(","))] for part in re.findall(r"\{[^{}]*\}|[^{}]+", name)]
        yield from map("".join, itertools.islice(itertools.product(*parts), 500))


def _environment(manifests: Manifests, file: str, sections: Sections, section: str, factors: set[str]) -> Declaration:
    settings = {**sections.get("testenv", {}), **sections.get(section, {})}

    def lines(*keys: str) -> list[str]:
        text = "\n".join(_with_references(settings.get(key, ""), sections) for key in keys).replace("\\\n", " ")
        return [_substituted(line, sections) for line in _that_apply(text, factors)]

    declaration = Declaration(manifests.project.file(file), manifests.listed(file, lines("deps")))
    declaration.wants.extras += " ".join(lines("extras")).replace(",", " ").split()
    declaration.wants.groups += " ".join(lines("dependency_groups")).replace(",", " ").split()
    assignments = (line.partition("=") for line in lines("setenv", "set_env"))
    declaration.env = {name.strip(): value.strip() for name, equals, value in assignments if equals}
    declaration.read_script("\n".join(lines("commands_pre", "commands")), manifests)
    if folder := next(iter(lines("changedir", "change_dir")), ""):
        declaration.commands = [_from_the_root(command, folder) for command in declaration.commands]
    return declaration


def _from_the_root(command: list[str], folder: str) -> list[str]:
    return [f"{folder}/{command[0]}".removeprefix("./"), *command[1:]] if command[0].endswith(".py") else command


def _that_apply(text: str, factors: set[str]) -> Iterator[str]:
    for line in filter(None, map(str.strip, text.splitlines())):
        condition = _CONDITION.fullmatch(line)
        if not condition or re.search(r"\w\s+\w|^\{\w+$", condition[1]):
            yield line
        elif any(
            all((factor.lstrip("!") in factors) != factor.startswith("!") for factor in choice.split("-"))
            for choice in _expanded(condition[1])
        ):
            yield condition[2]


def _with_references(text: str, sections: Sections) -> str:
    """`{[base]deps}` on a line of its own. Behind a condition, it is left for `_substituted`."""
    for _ in range(3):
        text = re.sub(r"(?m)^[ \t]*\{\[([^\]]+)\](\w+)\}", lambda m: sections.get(m[1], {}).get(m[2], ""), text)
        text = text[:100_000]
    return text


def _substituted(line: str, sections: Sections) -> str:
    def value(match: re.Match[str]) -> str:
        kind, _, rest = match[1].partition(":")
        if reference := re.fullmatch(r"\[([^\]]+)\](\w+)", match[1]):
            return sections.get(reference[1], {}).get(reference[2], "").strip().partition("\n")[0]
        if kind == "env":
            return rest.partition(":")[2]
        return rest if kind == "posargs" else _PLACES.get(match[1], "")

    for _ in range(3):
        line = re.sub(r"\{([^{}]*)\}", value, line)
    return line.replace("[]", "")
