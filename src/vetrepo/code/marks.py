"""What only a deep index wants from a file: imports, entry point, tests, and the lines that clones are made of."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from zlib import crc32

from tree_sitter import Node

from vetrepo.code.flow import Unit
from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import blanked
from vetrepo.code.reading import ImportRow, Marks
from vetrepo.code.syntax import Captures

# `assert x`, `self.assertEqual(`, `assert.ok(`, `expect(`, `x.should.equal(`, `fail(`; but not `expected = 3`.
_ASSERTION = (
    rb"\b_*(?:[aA]ssert(?!ion)\w*\s*[(!.<{:]|assert[ \t]+[^\s=]"
    rb"|(?:[eE]xpect|[sS]hould)(?:[A-Z_]\w*)?\s*[({<]|should\.|fail\()"
)
# These hold whatever the product does.
_TAUTOLOGY = (
    rb"\bassert(?: (?:True|true|1|(\d+) == \1)[ \t]*(?:[,;]|$)|(?:True|\.ok|!)?\((?:True|true|1)\))"
    rb"|\bassert\w*(?:\.\w+)?!?\((True|true|\d+), *\2\)"
    rb"|\bexpect\((true|\d+)\)\.(?:to(?:Be|Equal)\(\3\)|toBeTruthy|to\.be\.true|to\.equal\(\3\))"
)
_CALL = rb"\b\w+(?=!?\()"


def find_marks(captures: Captures, code: bytes, units: Sequence[Unit], grammar: Grammar, *, is_test: bool) -> Marks:
    tests = _test_cases(captures) if is_test or "test_code" in captures else []
    return Marks(
        tuple(_imports(captures, units, grammar)),
        "entry" in captures,
        len(tests),
        _count_asserting(tests, captures, code, units, grammar) if tests else 0,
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


def _count_asserting(
    tests: list[Node], captures: Captures, code: bytes, units: Sequence[Unit], grammar: Grammar
) -> int:
    # A string keeps its opening byte, so that `assert "a" in b` still asserts something.
    code = blanked(code, [(string.start_byte + 1, string.end_byte) for string in captures.get("string", ())])
    code = _pattern(_TAUTOLOGY).sub(lambda found: b" " * len(found[0]), code)
    asserts = _pattern(b"|".join(filter(None, (_ASSERTION, grammar.assertions)))).search
    calls = _pattern(_CALL).findall

    def body(node: Node) -> tuple[int, int]:
        """Past the name, since `should_add() {}` and `expectsNothing() {}` are not assertions."""
        name = node.child_by_field_name("name")
        return name.end_byte if name else node.start_byte, node.end_byte

    def annotations(node: Node) -> tuple[int, int]:
        name = node.child_by_field_name("name")
        return node.start_byte, name.start_byte if name else node.start_byte

    marked = set(captures.get("expects_failure", ()))
    silent = [t for t in tests if not (asserts(code, *body(t)) or asserts(code, *annotations(t)) or t in marked)]
    if not silent:
        return len(tests)
    callers: dict[bytes, list[bytes]] = {}
    found = []
    for function, name in ((unit.node, unit.name.encode()) for unit in units):
        if asserts(code, *body(function)):
            found.append(name)
        else:
            for callee in calls(code, *body(function)):
                callers.setdefault(callee, []).append(name)
    asserting = set(found)
    while found:  # a function that calls an asserting function asserts too
        found = [caller for name in found for caller in callers.pop(name, ())]
        asserting.update(found)
    return len(tests) - sum(asserting.isdisjoint(calls(code, *body(test))) for test in silent)


def _line_prints(captures: Captures, code: bytes) -> tuple[tuple[int, int], ...]:
    """Imports and lines of bare punctuation are the same everywhere without anybody having copied them."""
    left_out = {
        row
        for node in (*captures.get("import", ()), *captures.get("test_code", ()))
        for row in range(node.start_point[0], node.end_point[0] + 1)
    }
    lines = enumerate(code.translate(None, b" \t").split(b"\n"))
    return tuple((row + 1, crc32(line)) for row, line in lines if line.strip(b"(){}[];,") and row not in left_out)


@cache
def _pattern(source: bytes) -> re.Pattern[bytes]:
    return re.compile(source, re.MULTILINE)
