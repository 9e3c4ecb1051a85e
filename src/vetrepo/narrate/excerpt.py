"""A function's code, as a model may see it."""

import re
from textwrap import dedent

from vetrepo.inspector.find_red_flags.masking import MASK
from vetrepo.inspector.find_red_flags.secrets.values import looks_generated
from vetrepo.records.trust import FunctionFacts
from vetrepo.source import Snapshot

_MOST_LINES = 120
_GIVEN_AS_A_SECRET = re.compile(
    r"""((?:secret|passw(?:or)?d|passphrase|pwd|(?:api|access|auth|private)_?(?:key|token))\w{0,30}["']?\]?"""
    r"""(?: ?: ?\w{1,10})? ?(?:={1,3}|!==?|:=?|=>) ?[a-z]?(["'`]))[^\n]{1,300}?(?=\2)""",
    re.IGNORECASE,
)
_LONG_WORD = re.compile(r"[\w+/=-]{20,}")


def excerpt(snapshot: Snapshot, function: FunctionFacts) -> str:
    """The search for secrets must be sure before it raises a flag. Here, whatever might be one is masked."""
    lines = snapshot.read_text(function.file).split("\n")[(function.start_line or 1) - 1 : function.end_line]
    code = dedent("\n".join(line for line in lines[:_MOST_LINES] if line.strip()))
    code = _GIVEN_AS_A_SECRET.sub(rf"\1{MASK}", code)
    return _LONG_WORD.sub(lambda word: MASK if looks_generated(word[0]) else word[0], code)
