"""One parse and one query: everything else works from the captures."""

from functools import cache
from time import thread_time
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import blanked
from vetrepo.code.recovery import broken_ranges, is_contained

Captures = dict[str, list[Node]]

_PIECE = 4096  # bytes


class Syntax(NamedTuple):
    captures: Captures
    code: bytes  # the source, with spaces for its comments
    comment_lines: int
    has_error: bool


def parse(source: bytes, grammar: Grammar) -> Node:
    return _parser(grammar).parse(source).root_node


def parse_within(seconds: float, source: bytes, grammar: Grammar) -> Node | None:
    """For use outside a worker, where nothing could end a parse that takes too long. Its nodes have no `text`."""
    deadline = thread_time() + seconds

    def piece(start: int, _point: object) -> bytes:
        return source[start : start + _PIECE] if thread_time() < deadline else b""

    root = _parser(grammar).parse(piece).root_node
    return root if thread_time() < deadline else None


def read_syntax(source: bytes, grammar: Grammar, *, deep: bool) -> Syntax:
    parser, query = _parser(grammar), _query(grammar, deep)
    readable = grammar.prepare(source) if grammar.prepare else source
    root = parser.parse(readable).root_node
    captures = QueryCursor(query).captures(root)
    if root.has_error and not is_contained(root):
        broken = broken_ranges(blanked(readable, _comments(captures)), parser, grammar.opening)
        repaired = QueryCursor(query).captures(parser.parse(blanked(readable, broken)).root_node)
        if _is_better(repaired, captures):
            captures = repaired
    comments = _comments(captures)
    comment_lines = sum([source.count(b"\n", start, end - 1) for start, end in comments]) + len(comments)
    return Syntax(captures, blanked(source, comments), comment_lines, root.has_error)


def _parser(grammar: Grammar) -> Parser:
    """A new one each time: threads cannot share it, and trials parse while the code is read."""
    return Parser(_language(grammar))


@cache
def _language(grammar: Grammar) -> Language:
    return Language(grammar.load())


@cache
def _query(grammar: Grammar, deep: bool) -> Query:
    return Query(_language(grammar), grammar.query + grammar.marks if deep else grammar.query)


def _comments(captures: Captures) -> list[tuple[int, int]]:
    return [comment.byte_range for comment in captures.get("comment", ())]


def _is_better(repaired: Captures, original: Captures) -> bool:
    """Where the parser coped, as it often does with a macro, cutting lines out would only lose code."""
    new, old = _function_ranges(repaired), _function_ranges(original)
    lost = {start for start, _ in old} - {start for start, _ in new}
    return len(new - old) > len(lost)


def _function_ranges(captures: Captures) -> set[tuple[int, int]]:
    return {node.byte_range for kind in ("function", "block") for node in captures.get(kind, ())}
