"""`#if` in C, C++ and C#. Their grammars follow it between statements, and lose their way when it cuts through one."""

import re
from itertools import pairwise

from vetrepo.code.lines import blanked

_DIRECTIVE = re.compile(rb"^[ \t]*#[ \t]*(if|el|endif)(?:/\*(?s:.*?)\*/|\\\n|.)*", re.MULTILINE)
_NOT_CODE = re.compile(
    rb"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|^[ \t]*#(?:\\\n|.)*""", re.MULTILINE
)


def with_plain_conditionals(source: bytes) -> bytes:
    """Of a conditional whose branches are not whole statements, only the first branch stays."""
    open_groups: list[list[re.Match[bytes]]] = []
    cuts = []
    for directive in _DIRECTIVE.finditer(source):
        if directive[1] == b"if":
            open_groups.append([])
        if open_groups:
            open_groups[-1].append(directive)
            if directive[1] == b"endif" and not _holds_whole_statements(source, group := open_groups.pop()):
                cuts += [group[0].span(), (group[1].start(), directive.end())]
    return _DIRECTIVE.sub(_as_one_switch, blanked(source, cuts))


def _as_one_switch(directive: re.Match[bytes]) -> bytes:
    """`#if A || B` picks one build or another. It adds no path for each operator."""
    return directive[0].replace(b"&&", b"==").replace(b"||", b"==")


def _holds_whole_statements(source: bytes, group: list[re.Match[bytes]]) -> bool:
    for opening, closing in pairwise(group):
        code = _NOT_CODE.sub(b"", source[opening.end() : closing.start()]).strip()
        balanced = code.count(b"{") == code.count(b"}") and code.count(b"(") == code.count(b")")
        if code and not (balanced and code.endswith((b";", b"}")) and not code.startswith((b"else", b"}"))):
            return False
    return True
