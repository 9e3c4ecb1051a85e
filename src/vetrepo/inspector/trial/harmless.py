"""Edits that only a test of the source itself can notice."""

import re
from collections.abc import Collection

from vetrepo.code.languages import language_of
from vetrepo.code.mutation import Mutant, Source, Statement

# Each leaves a trace in compiled code too, as `pass` would not.
_NOTHING: dict[str | None, str] = {
    "python": "(lambda: 0)()",
    "javascript": "void function () {}()",
    "typescript": "void function () {}()",
}
_FIRST_GAP = re.compile(rb"[^\"'`/#<\n]*?[ (]")  # where one more space is surely in no string, pattern or markup


def harmlessly_edited(source: Source, mutants: Collection[Mutant]) -> bytes:
    """Other text, syntax and bytecode wherever these lie, with the same behaviour."""
    nothing = _NOTHING.get(language_of(source.path), "// nothing")
    gaps = filter(None, (_FIRST_GAP.match(source.text, mutant.start, mutant.end) for mutant in mutants))
    spaces = {Statement(0, 0, gap.end(), gap.end(), "%s", "", in_function=True): " " for gap in gaps}
    calls = dict.fromkeys((mutant.statement for mutant in mutants), nothing)
    return source.preceded(calls | spaces) + f"\n{nothing}\n".encode()
