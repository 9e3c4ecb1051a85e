"""Which language a file is written in, by its suffix."""

_SUFFIXES = {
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
    # Files that hold code in another language.
    "html": "html htm",
    "notebook": "ipynb",
    "svelte": "svelte",
    "vue": "vue",
    # The long tail, which lizard reads.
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
_LANGUAGES = {suffix: language for language, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


def suffix_of(path: str) -> str:
    """What follows the last dot of the file's name, in lower case. A name such as `.r` has none."""
    stem, _, suffix = path.rpartition("/")[2].rpartition(".")
    return suffix.lower() if stem else ""


def language_of(path: str) -> str | None:
    """The language's lower-case name, or None for a file that is not code."""
    return _LANGUAGES.get(suffix_of(path))
