"""Where a file's test cases or functions lie, so that they can be told apart and cut out."""

import re
from collections.abc import Collection, Iterable

from tree_sitter import Node

from vetrepo.code.languages import grammar_for, suffix_of
from vetrepo.code.syntax import Captures, read_syntax

Span = tuple[int, int]

_OPENS_A_BLOCK = re.compile(rb":(?:\s*#.*)*\Z")
_WRAPPERS = (
    "decorated_definition",
    "expression_statement",
    "await_expression",
    "variable_declarator",
    "variable_declaration",
    "lexical_declaration",
    "assignment_expression",
    "export_statement",
)


def case_spans(path: str, source: bytes) -> dict[Span, Span]:
    """Each test with its decorators, and its body. In bytes, in order. A test inside another is a part of it."""
    captures = _captures(path, source)
    return _outermost(set(captures.get("test", ())) - set(captures.get("fixture", ())))


def function_spans(path: str, source: bytes) -> dict[Span, Span]:
    """As `case_spans`."""
    return _outermost(_captures(path, source).get("function", ()))


def without(path: str, source: bytes, spans: Collection[Span]) -> bytes:
    """Every other line keeps its number, so that a finding still points at the right place."""
    for start, end in sorted(spans, reverse=True):
        lead = source[:start].rpartition(b"\n")[2]
        if suffix_of(path) == "py":  # a class's first member keeps it from being empty
            filler = b"pass" if _OPENS_A_BLOCK.search(source[:start].rstrip()[-2000:]) else b""
        else:  # an argument or a value must leave one
            filler = b"0" if lead.rstrip().endswith((b",", b"(", b":", b"=")) else b""
        source = source[:start] + filler + b"\n" * source.count(b"\n", start, end) + source[end:]
    return source


def _captures(path: str, source: bytes) -> Captures:
    suffix = suffix_of(path)
    if not (grammar := grammar_for(suffix, source)):
        return {}
    return read_syntax(source, grammar, deep=True).captures


def _outermost(nodes: Iterable[Node]) -> dict[Span, Span]:
    spans: dict[Span, Span] = {}
    end = 0
    for node in sorted(nodes, key=lambda node: (node.start_byte, -node.end_byte)):
        if (whole := _whole(node)).start_byte >= end:
            spans[whole.byte_range], end = _body(node).byte_range, whole.end_byte
    return spans


def _whole(node: Node) -> Node:
    while node.parent and node.parent.type in _WRAPPERS:
        node = node.parent
    return node


def _body(node: Node) -> Node:
    """Of a function, or of the one that a call such as `it` is given."""
    arguments = node.child_by_field_name("arguments")
    bodies = (each.child_by_field_name("body") for each in (node, *(arguments.children if arguments else ())))
    return next(filter(None, bodies), node)
