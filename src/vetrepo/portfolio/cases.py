"""Where a test file's test cases lie, so that they can be told apart and cut out."""

from tree_sitter import Node

from vetrepo.code.languages import grammar_of, suffix_of
from vetrepo.code.syntax import read_syntax

Span = tuple[int, int]

_WRAPPERS = ("decorated_definition", "expression_statement", "await_expression")


def case_spans(path: str, source: bytes) -> list[Span]:
    """In bytes, with decorators, in the order of the file. A test inside another is a part of it."""
    suffix = suffix_of(path)
    if not (grammar := grammar_of(suffix)):
        return []
    grammar = (grammar.dialect and grammar.dialect(suffix, source)) or grammar
    captures = read_syntax(source, grammar, deep=True).captures
    cases = set(captures.get("test", ())) - set(captures.get("fixture", ()))
    spans: list[Span] = []
    for start, end in sorted(_whole(case).byte_range for case in cases):
        if not spans or start >= spans[-1][1]:
            spans.append((start, end))
    return spans


def without_cases(path: str, source: bytes, spans: list[Span]) -> bytes:
    """Every other line keeps its number, so that a finding still points at the right place."""
    filler = b"pass" if suffix_of(path) == "py" else b""  # the class around it may hold nothing else
    for start, end in reversed(spans):
        source = source[:start] + filler + b"\n" * source.count(b"\n", start, end) + source[end:]
    return source


def _whole(case: Node) -> Node:
    while case.parent and case.parent.type in _WRAPPERS:
        case = case.parent
    return case
