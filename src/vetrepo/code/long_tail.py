"""The numbers of one file in a language that only lizard reads. It knows nothing of nesting."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import lizard

from vetrepo.code import formulas
from vetrepo.code.lines import halstead_volume
from vetrepo.code.reading import Measured, Reading

_OPERATORS = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "==", "!=", "+=", "-=", "&&", "||", "and", "or"})
# Other languages that use the same suffix: MATLAB and Wolfram, Prolog, a GLSL shader, Rebol, GAP, Smalltalk.
_NAMESAKES = {
    "m": r"^(?:% |%%|function [\w\[][^{;\n]*$|classdef |BeginPackage\[|\(\* ::)",
    "pl": r"^:- |^[a-z]\w*\([^\n]{0,200}\) *:-",
    "fs": r"^#version \d|\bgl_Frag",
    "r": r"\AREBOL\b",
    "gd": r"^Declare(?:GlobalFunction|Operation|Category)\(",
    "st": r"\) ?::= ?(?:<<|\")|\bsubclass: ?#",
}
# The guards that lizard misses: the word, and those of which one must come before it on its line.
_GUARDS = {"swift": ("where", {"case", "for", "catch"}), "dart": ("when", None), "gd": ("when", None)}
_BEFORE_A_NAME = frozenset({"return", "await", "var", "final", "const"})


def is_namesake(text: str, suffix: str) -> bool:
    return suffix in _NAMESAKES and bool(re.search(_NAMESAKES[suffix], text, re.MULTILINE))


def measure_with_lizard(text: str, suffix: str) -> Reading:
    name = f"file.{suffix}"
    steps = lizard.get_extensions([partial(_count_guards, *_GUARDS[suffix])] if suffix in _GUARDS else [])
    found = lizard.FileAnalyzer(steps).analyze_source_code(name, text)
    tokens, comment_lines = _without_comments(text, name)
    lines = "".join(tokens).encode(errors="replace").split(b"\n")
    found.function_list = [it for it in found.function_list if it.name != "*global*"]  # what lies outside any
    complexity = sum(function.cyclomatic_complexity for function in found.function_list)
    return Reading(
        [_measured(function, lines) for function in found.function_list],
        found.nloc,
        formulas.file_index(sum(token in _OPERATORS for token in tokens), complexity, found.nloc, comment_lines),
        formulas.health(found.nloc, complexity - len(found.function_list)),  # its branches, as if none were nested
    )


def _count_guards(guard: str, openers: set[str] | None, tokens: Iterable[str], reader: Any) -> Iterator[str]:
    opened_on, last = 0, ""
    for token in tokens:
        line = reader.context.current_line
        if openers and token in openers:
            opened_on = line
        # After an operator or at a statement's start it is only a name, such as a mocking library's `when(`.
        follows_a_pattern = last[-1:].isalnum() or last[-1:] in tuple(")]_'\"")
        if token == guard and (opened_on == line if openers else follows_a_pattern and last not in _BEFORE_A_NAME):
            reader.context.add_condition()
        last = token
        yield token


def _without_comments(text: str, name: str) -> tuple[list[str], int]:
    """The tokens, with only the line ends of each comment; and the number of lines that comments took."""
    reader = lizard.get_reader_for(name)(lizard.FileInfoBuilder(name))
    tokens, comment_lines = [], 0
    for token in reader.generate_tokens(text):
        if reader.get_comment_from_token(token) is None:
            tokens.append(token)
        else:
            tokens.append("\n" * token.count("\n"))
            comment_lines += token.count("\n") + 1
    return tokens, comment_lines


def _measured(function: lizard.FunctionInfo, lines: list[bytes]) -> Measured:
    start, end = function.start_line, function.end_line
    complexity, nloc = function.cyclomatic_complexity, max(function.nloc, 1)
    index = formulas.function_index(halstead_volume(b" ".join(lines[start - 1 : end])), complexity, nloc)
    qualified = function.name.replace("::", ".")
    name = qualified.rpartition(".")[2] or qualified
    risk = formulas.risk_score(complexity, nloc, index)
    return name, qualified, start, end, complexity, None, nloc, function.parameter_count, None, index, risk
