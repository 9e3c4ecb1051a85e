"""Which test cases check something, by themselves or through a function of the same file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from vetrepo.code.languages.grammar import Grammar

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


class Body(NamedTuple):
    name: bytes
    start: int
    end: int


def count_asserting(tests: Sequence[Body], functions: Iterable[Body], code: bytes, grammar: Grammar) -> int:
    """`code` is without comments, strings and the names of definitions: `shouldAdd() {}` checks nothing."""
    code = re.sub(_TAUTOLOGY, lambda found: b" " * len(found[0]), code, flags=re.MULTILINE)
    assertion = re.compile(b"|".join(filter(None, (_ASSERTION, grammar.assertions))))
    silent = [test for test in tests if not assertion.search(code, test.start, test.end)]
    helpers = _asserting_functions(functions, code, assertion) if silent else set()
    return len(tests) - sum(helpers.isdisjoint(_CALL.findall(code, test.start, test.end)) for test in silent)


def _asserting_functions(functions: Iterable[Body], code: bytes, assertion: re.Pattern[bytes]) -> set[bytes]:
    """The names of those that assert, of those that call them, and so on."""
    found = []
    callers = defaultdict(list)
    for name, start, end in functions:
        if assertion.search(code, start, end):
            found.append(name)
        else:
            for callee in _CALL.findall(code, start, end):
                callers[callee].append(name)
    names = set()
    while found:
        names.add(name := found.pop())
        found += callers.pop(name, ())
    return names
