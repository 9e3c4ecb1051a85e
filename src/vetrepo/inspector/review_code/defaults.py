"""The numbers that the README gives, against the defaults in the code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.code.outline import Module
from vetrepo.inspector.check_readme.readme import Readme
from vetrepo.inspector.review_code.claims import word_stem
from vetrepo.inspector.review_code.codebase import words_in
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen
from vetrepo.text import one_line

_OPTION = re.compile(r"""["'](--[\w-]+)["'][^\n]*default=([\d.]+)""")
_KEY = re.compile(r"""(?m)^ {2,4}["']?(\w{4,})["']?: ([\d_.]+),?$""")
_LISTENS_ON = re.compile(r"(?:\.run\([^\n]*port=|\.listen\()(\d+)")
_PARAMETER = re.compile(r"(\w{3,})(?:: \w+)? ?= ?([\d.]+)")
_NUMBER_IN_PROSE = re.compile(r"(?<![\w.=/-])\d[\d,]*(?:\.\d+)?(?![\w.]\w)")
_PORT_IN_PROSE = re.compile(r"(?:localhost:|127\.0\.0\.1:|\bport )(\d{4})\b")
_DATABASE_PORTS = ("5432", "6379", "3306")
_SAYS_LITTLE = ("default", "max", "min", "seconds", "num")
_SAME_IN_ANOTHER_UNIT = (1, 60, 100, 0.01, 1000, 1024, 3600, 60_000, 86_400, 1024**2, 3_600_000, 86_400_000)
_SHOWS_A_CALL = ("python", "py", "pycon", "javascript", "js", "typescript", "ts")  # with values of its own


class _Default(NamedTuple):
    name: str
    value: str
    path: str


def documented_value_differs(code: Review) -> Iterator[Seen]:
    if not (readme := code.readme) or not code.is_whole:
        return
    defaults = _numeric_defaults(code)
    present = {passage.line for passage in readme.passages if passage.language not in _SHOWS_A_CALL}
    for number, line in enumerate(code.readme_text.split("\n"), 1):
        said = _NUMBER_IN_PROSE.findall(re.sub(r"^[ \t]*\d+\.", "", line)) if number in present else []
        if len(said) != 1:
            continue
        if wrong := next((it for it in defaults if _contradicts(code, line, said[0].replace(",", ""), it)), None):
            truth = f"`{wrong.name}` is {wrong.value} in `{wrong.path}`"
            yield Seen(readme.path, number, one_line(line.strip("-*| "), 100), truth)
    yield from _other_port(code, readme, defaults)


def _contradicts(code: Review, line: str, said: str, default: _Default) -> bool:
    """The line names the setting, or speaks of it in the words of its name, and gives another number."""
    if float(default.value) / (float(said) or 1) in _SAME_IN_ANOTHER_UNIT or default.value == said:
        return False
    if re.search(rf"(?<![\w-]){re.escape(default.name)}\b", line) and re.search(r"(?i)default|\|", line):
        return True
    words = [word_stem(word) for word in words_in(default.name) if word not in _SAYS_LITTLE]
    is_meant = default.name.isupper() and default.name != "PORT" and words and all(it in line.lower() for it in words)
    return bool(is_meant) and not re.search(rf"(?<![\d.]){said}\b", code.everything)


def _other_port(code: Review, readme: Readme, defaults: list[_Default]) -> Iterator[Seen]:
    """A front end's development server has a port of its own, and so has a container that the README starts."""
    port = next((it for it in defaults if it.name.upper().endswith("PORT")), None)
    if not port or not code.handlers or {"react", "vue", "next"} & code.packages.keys():
        return
    of_others = {*_DATABASE_PORTS, *re.findall(r"-p (\d+):", code.readme_text)}
    for passage in readme.passages:
        said = _PORT_IN_PROSE.search(passage.text)
        if said and said[1] not in code.everything and said[1] not in of_others:
            yield Seen(readme.path, passage.line, f"port {said[1]}", f"it listens on {port.value} in `{port.path}`")
            return


def _numeric_defaults(code: Review) -> list[_Default]:
    found = [_Default(each.name, each.default.strip("\"'"), each.module.path) for each in code.variables]
    found += [_Default(name, value, module.path) for module in code.modules for name, value in _named_values(module)]
    numeric = (each for each in found if re.fullmatch(r"\d[\d_]*(?:\.\d+)?", each.value))
    return [each._replace(value=each.value.replace("_", "")) for each in numeric]


def _named_values(module: Module) -> Iterator[tuple[str, str]]:
    yield from ((name, module.code_of(value)) for name, value in module.variables.items())
    yield from _OPTION.findall(module.code)
    yield from _KEY.findall(module.code)
    yield from (("port", port) for port in _LISTENS_ON.findall(module.code))
    constructors = (routine for routine in module.routines if routine.name in ("__init__", "constructor"))
    options = (_PARAMETER.fullmatch(each) for routine in constructors for each in routine.parameters)
    yield from ((each[1], each[2]) for each in options if each)
