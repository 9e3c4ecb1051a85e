import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.drift._documents import is_small, readme_of, word_stem
from vetrepo.checks.unfinished._reach import WORD, Reach
from vetrepo.checks.unfinished.ignored_option import flags
from vetrepo.code.facts import Function, Literal, Node
from vetrepo.text import one_line

_NUMBER = re.compile(r"(?<![\w.=/-])\d[\d,]*(?:\.\d+)?(?![\w.]\w)")
_SAYS_LITTLE = ("default", "max", "min", "seconds", "num")
_SAME_IN_ANOTHER_UNIT = (1, 60, 100, 0.01, 1000, 1024, 3600, 60_000, 86_400, 1024**2, 3_600_000, 86_400_000)


def find(code: Codebase) -> Iterator[Seen]:
    if not (readme := code.view(readme_of)) or not is_small(code):
        return
    defaults = [(name, node, value) for name, node in _named_values(code) if node and (value := _number(node))]
    in_the_code = {_number(it) for it in code.facts.all(Literal)}
    prose = {passage.line for passage in readme.passages if passage.language is None}
    for number, line in enumerate(code.documents[readme.path].split("\n"), 1):
        numbers = _NUMBER.findall(line.lstrip("0123456789. ")) if number in prose else []
        if len(numbers) != 1 or not (said := float(numbers[0].replace(",", ""))):
            continue
        meant = [it for it in defaults if _names(line, it[0]) or (said not in in_the_code and _speaks_of(line, it[0]))]
        if meant and not any(value / said in _SAME_IN_ANOTHER_UNIT for _, _, value in meant):
            name, node, value = meant[0]
            yield Seen(
                readme.path, number, one_line(line.strip("-*| "), 100), f"`{name}` is {value:g} in `{node.file.path}`"
            )


def _named_values(code: Codebase) -> Iterator[tuple[str, Node | None]]:
    yield from ((it.name, it.default) for it in code.app.settings)
    yield from ((flag, call.option("default")) for call, flag in flags(code).items())
    for file in code.view(Reach).live:
        yield from ((name, it.value) for name, it in file.variables.items() if name.isupper())
        constructors = (it for it in file.all(Function) if it.name in ("__init__", "constructor"))
        yield from ((it.name, it.default) for each in constructors for it in each.parameters)


def _number(node: Node) -> float | None:
    value = node.value if isinstance(node, Literal) else None
    is_a_number = type(value) in (int, float) or (isinstance(value, str) and value.isdecimal())
    return float(value or 0) if is_a_number and len(str(value)) < 20 else None


def _names(line: str, name: str) -> bool:
    return name in WORD.findall(line) and ("default" in line.lower() or "|" in line)


def _speaks_of(line: str, name: str) -> bool:
    words = [word_stem(word) for word in name.lower().split("_") if word not in _SAYS_LITTLE]
    return name.isupper() and name != "PORT" and bool(words) and all(word in line.lower() for word in words)
