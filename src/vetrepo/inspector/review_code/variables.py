"""The environment variables that a module reads."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.code.outline import Module

_READ = re.compile(
    r"""(?:os\.environ(?:\.get\(|\[)|getenv\(|process\.env\[|\b_?env\w{0,6}\()\s*["']([A-Z][A-Z0-9_]+)["'](?:\]|\s*\)|\s*,\s*(?:default=)?([^)\n]*)\)?)?"""
    r"""|process\.env\.([A-Z][A-Z0-9_]+)\b"""
)
_FALLBACK = re.compile(r"""(?:, 10)?\)?\s*(?:or|\|\||\?\?)\s*(["'][^"'\n]*["']|[\d._]+)""")


class Variable(NamedTuple):
    name: str
    default: str  # as written, if there is one
    module: Module
    position: int


def variables_read(module: Module) -> Iterator[Variable]:
    for match in module.matches(_READ) if "env" in module.code else ():
        if not re.match(r" ?=[^=]", module.code[match.end() : match.end() + 3]):
            fallback = _FALLBACK.match(module.code, match.end())
            default = match[2] or (fallback[1] if fallback else "")
            yield Variable(match[1] or match[3], default.strip(), module, match.start())
