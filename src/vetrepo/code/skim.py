"""The size, imports and test cases of a Python test file, from its indentation.

An assessment asks no more of tests, which can be most of a project, and this takes a quarter of a parse's time.
"""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.code.assertions import Body, count_asserting
from vetrepo.code.languages.python import GRAMMAR
from vetrepo.code.lines import blanked
from vetrepo.code.reading import ImportRow, Marks, Reading

_PROSE = re.compile(
    rb"""(#[^\n]*|\"\"\"(?:[^"\\]++|\\.|"(?!""))*+\"\"\"|'''(?:[^'\\]++|\\.|'(?!''))*+'''"""
    rb"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')""",
    re.DOTALL,
)
_ROUND = bytes.maketrans(b"[{]}", b"(())")
_NO_BRACKET = bytes(byte for byte in range(256) if byte not in b"([{}])\n")
_TELLING = (b"def ", b"async def ", b"import ", b"from ", b"@", b"class ", b"if ")


class _Statement(NamedTuple):
    """With the block that it opens."""

    header: bytes
    start: int
    header_end: int
    end: int


def skim(source: bytes) -> Reading | None:
    """None for a file with an open bracket or a broken import."""
    pieces = _PROSE.split(source)
    prose = pieces[1::2]
    pieces[1::2] = [b" " * len(it) if it[:1] == b"#" else it for it in prose]
    code = b"".join(pieces)
    pieces[1::2] = [(b"" if it[:1] == b"#" else b'"').ljust(len(it)) for it in prose]
    bare = b"".join(pieces)  # each string is one quote, on one line
    try:
        statements, docstrings = _statements(bare)
        marks = _marks(statements, bare, source)
    except SyntaxError:
        return None
    lines = blanked(code, docstrings).translate(None, b" \t\f\v").split(b"\n")
    return Reading([], len(lines) - lines.count(b""), marks=marks)


def _statements(bare: bytes) -> tuple[list[_Statement], list[tuple[int, int]]]:
    """Those that may define, import or decorate, in order; and where strings stand alone."""
    found, docstrings = [], []
    blocks: list[tuple[int, bytes, int, int]] = []  # still open, each with its indentation
    for indent, start, end in (*_logical_lines(bare), (0, len(bare), len(bare))):
        while blocks and blocks[-1][0] >= indent:
            found.append(_Statement(*blocks.pop()[1:], start))
        if bare.startswith(_TELLING, start):
            blocks.append((indent, bare[start:end], start, end))
        elif b'"' in bare[start : start + 3] and bare[start:end].strip().lstrip(b"bBfFrRuU") == b'"':
            docstrings.append((start, end))
    return sorted(found, key=lambda it: it.start), docstrings


def _logical_lines(bare: bytes) -> Iterator[tuple[int, int, int]]:
    """The indentation, start and end of each."""
    indent, start, end, depth = 0, -1, -1, 0
    for line, brackets in zip(bare.split(b"\n"), bare.translate(_ROUND, _NO_BRACKET).split(b"\n"), strict=True):
        end += len(line) + 1
        if start < 0 and (length := len(line.lstrip())):
            indent, start = len(line) - length, end - length
        if brackets:
            depth += 2 * brackets.count(b"(") - len(brackets)
        if start >= 0 and not depth and line[-1:] != b"\\":
            yield indent, start, end
            start = -1
    if depth:
        raise SyntaxError("a bracket is left open")


def _marks(statements: list[_Statement], bare: bytes, source: bytes) -> Marks:
    functions, tests, names, imports = list[Body](), list[Body](), [], list[ImportRow]()
    function_end = type_only_end = 0
    is_fixture = False
    for header, start, header_end, end in statements:
        if header.startswith((b"def ", b"async def ")):
            opening = header.partition(b"(")[0]
            functions.append(function := Body(opening.split()[-1], start, end))
            names.append((start, start + len(opening)))
            if function.name.startswith(b"test") and not is_fixture and not (tests and start < tests[-1].end):
                tests.append(function)
            function_end, is_fixture = max(function_end, end), False
        elif header.startswith(b"@"):
            is_fixture = is_fixture or header.partition(b"(")[0].rstrip().endswith(b"fixture")
        elif header.startswith(b"class "):
            is_fixture = False
        elif header.startswith(b"if "):
            type_only_end = end if header.rstrip().endswith((b" TYPE_CHECKING:", b".TYPE_CHECKING:")) else type_only_end
        else:
            line = source.count(b"\n", 0, start) + 1
            for module, wanted in _imported(source[start:header_end]):
                imports.append((module, line, wanted, start < function_end, start < type_only_end))
    asserting = count_asserting(tests, functions, blanked(bare, names), GRAMMAR) if tests else 0
    return Marks(tuple(imports), b"\nif __name__ ==" in bare, len(tests), asserting)


def _imported(statement: bytes) -> Iterator[tuple[str, tuple[str, ...]]]:
    for each in ast.parse(statement).body:
        if isinstance(each, ast.ImportFrom):
            yield "." * each.level + (each.module or ""), tuple(it.name for it in each.names)
        elif isinstance(each, ast.Import):
            yield from ((it.name, ()) for it in each.names)
