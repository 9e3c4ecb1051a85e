"""What only a deep index wants from a file: imports, entry point, tests, and the lines that clones are made of."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from zlib import crc32

from tree_sitter import Node

from vetrepo.code.assertions import Body, count_asserting
from vetrepo.code.flow import Unit
from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import blanked
from vetrepo.code.reading import ImportRow, Marks
from vetrepo.code.syntax import Captures


def find_marks(captures: Captures, code: bytes, units: Sequence[Unit], grammar: Grammar, *, is_test: bool) -> Marks:
    tests = _test_cases(captures) if is_test or "test_code" in captures else []
    return Marks(
        tuple(_imports(captures, units, grammar)),
        "entry" in captures,
        len(tests),
        _asserting(tests, captures, code, units, grammar) if tests else 0,
        () if is_test else _line_prints(captures, code),
    )


def _outermost(nodes: Sequence[Node]) -> list[Node]:
    kept: list[Node] = []
    for node in sorted(nodes, key=lambda node: (node.start_byte, -node.end_byte)):
        if not kept or node.start_byte >= kept[-1].end_byte:
            kept.append(node)
    return kept


def _imports(captures: Captures, units: Sequence[Unit], grammar: Grammar) -> Iterator[ImportRow]:
    functions = _outermost([unit.node for unit in units])
    starts = [function.start_byte for function in functions]
    for node in _outermost(captures.get("import", [])):
        before = bisect_right(starts, node.start_byte)
        in_function = before > 0 and node.start_byte < functions[before - 1].end_byte
        for module, names, on_demand, type_only in grammar.imports_of(node):
            yield module, node.start_point[0] + 1, names, in_function or on_demand, type_only


def _test_cases(captures: Captures) -> list[Node]:
    fixtures = set(captures.get("fixture", ()))
    return _outermost([test for test in captures.get("test", ()) if test not in fixtures])


def _asserting(tests: list[Node], captures: Captures, code: bytes, units: Sequence[Unit], grammar: Grammar) -> int:
    # A string keeps its opening byte, so that `assert "a" in b` still asserts something.
    strings = [(string.start_byte + 1, string.end_byte) for string in captures.get("string", ())]
    names = [name.byte_range for unit in units if (name := unit.node.child_by_field_name("name"))]
    marked = set(captures.get("expects_failure", ()))
    unmarked = [Body(b"", *test.byte_range) for test in tests if test not in marked]
    functions = (Body(unit.name.encode(), *unit.node.byte_range) for unit in units)
    return len(tests) - len(unmarked) + count_asserting(unmarked, functions, blanked(code, strings + names), grammar)


def _line_prints(captures: Captures, code: bytes) -> tuple[tuple[int, int], ...]:
    """Imports and lines of bare punctuation are the same everywhere without anybody having copied them."""
    left_out = {
        row
        for node in (*captures.get("import", ()), *captures.get("test_code", ()))
        for row in range(node.start_point[0], node.end_point[0] + 1)
    }
    lines = enumerate(code.translate(None, b" \t").split(b"\n"))
    return tuple((row + 1, crc32(line)) for row, line in lines if line.strip(b"(){}[];,") and row not in left_out)
