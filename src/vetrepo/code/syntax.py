"""One parse and one query: everything else works from the captures."""

from functools import cache
from typing import NamedTuple

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from vetrepo.code.languages.grammar import Grammar

Captures = dict[str, list[Node]]


class Syntax(NamedTuple):
    captures: Captures
    has_error: bool


def read_syntax(source: bytes, grammar: Grammar, *, deep: bool) -> Syntax:
    parser, query = _compiled(grammar, deep)
    root = parser.parse(source).root_node
    return Syntax(QueryCursor(query).captures(root), root.has_error)


@cache
def _compiled(grammar: Grammar, deep: bool) -> tuple[Parser, Query]:
    language = Language(grammar.load())
    return Parser(language), Query(language, grammar.query + grammar.marks if deep else grammar.query)
