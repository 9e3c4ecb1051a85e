"""Which test cases check something, by themselves or through a function of the same file."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tree_sitter import Node

from vetrepo.code.flow import Unit
from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import blanked
from vetrepo.code.syntax import Captures

# `assert x`, `self.assertEqual(`, `assert.ok(`, `expect(`, `x.should.equal(`, `fail(`; but not `expected = 3`.
_ASSERTION = (
    rb"\b_*(?:[aA]ssert(?!ion)\w*\s*[(!.<{:]|assert[ \t]+[^\s=]"
    rb"|(?:[eE]xpect|[sS]hould)(?:[A-Z_]\w*)?\s*[({<]|should\.|fail\()"
)
# These hold whatever the product does. Each begins with a letter, not with `\b`, which makes the search much quicker.
_TAUTOLOGY = (
    rb"assert(?<!\wassert)(?: (?:True|true|1|(\d+) == \1)[ \t]*(?:[,;]|$)|(?:True|\.ok|!)?\((?:True|true|1)\))"
    rb"|assert(?<!\wassert)\w*(?:\.\w+)?!?\((True|true|\d+), *\2\)"
    rb"|expect(?<!\wexpect)\((true|\d+)\)\.(?:to(?:Be|Equal)\(\3\)|toBeTruthy|to\.be\.true|to\.equal\(\3\))"
)
_CALL = re.compile(rb"\b\w+(?=!?\()")


def count_asserting(tests: list[Node], captures: Captures, code: bytes, units: Sequence[Unit], grammar: Grammar) -> int:
    # A string keeps its opening byte, so that `assert "a" in b` still asserts something.
    code = blanked(code, [(string.start_byte + 1, string.end_byte) for string in captures.get("string", ())])
    code = re.sub(_TAUTOLOGY, lambda found: b" " * len(found[0]), code, flags=re.MULTILINE)
    assertion = re.compile(b"|".join(filter(None, (_ASSERTION, grammar.assertions))))
    marked = set(captures.get("expects_failure", ()))
    silent = [test for test in tests if test not in marked and not assertion.search(_without_name(test, code))]
    helpers = _asserting_functions(units, code, assertion) if silent else set()
    return len(tests) - sum(helpers.isdisjoint(_CALL.findall(_without_name(test, code))) for test in silent)


def _asserting_functions(units: Sequence[Unit], code: bytes, assertion: re.Pattern[bytes]) -> set[bytes]:
    """The names of those that assert, of those that call them, and so on."""
    found = []
    callers = defaultdict(list)
    for unit in units:
        text = _without_name(unit.node, code)
        if assertion.search(text):
            found.append(unit.name.encode())
        else:
            for callee in _CALL.findall(text):
                callers[callee].append(unit.name.encode())
    names = set()
    while found:
        names.add(name := found.pop())
        found += callers.pop(name, ())
    return names


def _without_name(function: Node, code: bytes) -> bytes:
    """`shouldAdd() {}` is not an assertion."""
    start, end = function.byte_range
    name = function.child_by_field_name("name")
    return code[start : name.start_byte] + code[name.end_byte : end] if name else code[start:end]
