"""The languages that vetrepo reads, with the suffixes that mark them."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vetrepo.code.languages.grammar import Grammar

# Each has a module of the same name in this package, which defines GRAMMAR.
PARSED = {
    "c": "c h",
    "cpp": "cc cpp cxx c++ hh hpp hxx",
    "csharp": "cs",
    "go": "go",
    "java": "java",
    "javascript": "js jsx mjs cjs",
    "kotlin": "kt kts",
    "php": "php",
    "python": "py pyw",
    "ruby": "rb rake",
    "rust": "rs",
    "typescript": "ts tsx mts cts",
}
# Documents that hold code in one of those.
EMBEDDING = {
    "html": "html htm",
    "notebook": "ipynb",
    "svelte": "svelte",
    "vue": "vue",
}
# Left to lizard.
LONG_TAIL = {
    "cobol": "cbl cob cobol",
    "dart": "dart",
    "erlang": "erl hrl escript",
    "fortran": "f f70 f90 f95 f03 f08 for ftn fpp",
    "fsharp": "fs fsx",
    "gdscript": "gd",
    "groovy": "groovy gvy gy gsh gradle",
    "lua": "lua",
    "objective-c": "m mm",
    "ocaml": "ml",
    "perl": "pl pm",
    "r": "r",
    "scala": "scala",
    "solidity": "sol",
    "sql": "sql pks pkb pls plb pck",
    "structured-text": "st",
    "swift": "swift",
    "ttcn": "ttcn ttcnpp",
    "zig": "zig",
}
_BY_SUFFIX = {
    suffix: name for name, suffixes in (PARSED | EMBEDDING | LONG_TAIL).items() for suffix in suffixes.split()
}


def suffix_of(path: str) -> str:
    """What follows the last dot of the file's name, in lower case. A name such as `.r` has none."""
    stem, _, suffix = path.rpartition("/")[2].rpartition(".")
    return suffix.lower() if stem else ""


def language_of(path: str) -> str | None:
    """The language's lower-case name, or None for a file that is not code."""
    return _BY_SUFFIX.get(suffix_of(path))


def grammar_for(suffix: str, source: bytes) -> "Grammar | None":
    """That of the file's language, or of the dialect that it turns out to be in."""
    grammar = grammar_of(suffix)
    return (grammar and grammar.dialect and grammar.dialect(suffix, source)) or grammar


@cache
def grammar_of(suffix: str) -> "Grammar | None":
    """Imported on first use, so that a project pays only for its own languages."""
    language = _BY_SUFFIX.get(suffix)
    return import_module(f"{__name__}.{language}").GRAMMAR if language in PARSED else None
