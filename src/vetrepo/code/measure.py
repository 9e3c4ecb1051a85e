"""The numbers of one file in a language that has a grammar. What runs once per function here sets a scan's speed."""

from itertools import accumulate

from tree_sitter import Node

from vetrepo.code.flow import Unit, find_units
from vetrepo.code.formulas import file_index, function_index, health, risk_score
from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import halstead_volume
from vetrepo.code.reading import Measured, Reading
from vetrepo.code.screening import lost_share
from vetrepo.code.syntax import read_syntax


def measure(
    source: bytes, grammar: Grammar, suffix: str, *, deep: bool, is_test: bool, functions: bool = True
) -> Reading:
    captures, code, comment_lines, has_error = read_syntax(source, grammar, deep=deep)
    # For each row, the lines of code before it. With the spaces gone, any line that is not empty is one.
    lines_before = [0, *accumulate(map(bool, code.translate(None, b" \t\f\v").split(b"\n")))]
    top, units = find_units(captures, code, grammar)
    nloc = lines_before[-1]
    complexity = sum([unit.complexity for unit in units]) + top.complexity - 1
    lost = 0.0
    if has_error:
        lost = lost_share(source.decode(), f"code.{suffix}", [unit.complexity for unit in units], top.complexity)
    reading = Reading(
        [_measured(unit, code, lines_before, grammar) for unit in units if functions],
        nloc,
        file_index(len(captures.get("operation", ())), complexity, nloc, comment_lines),
        health(nloc, sum([unit.cognitive for unit in units]) + top.cognitive),
        has_error,
        [(node.start_point[0] + 1, node.end_point[0] + 1) for node in captures.get("test_code", ())],
        round(lost * nloc),
    )
    if not deep:
        return reading
    from vetrepo.code.marks import find_marks

    return reading._replace(marks=find_marks(captures, code, units, grammar, is_test=is_test))


def _measured(unit: Unit, code: bytes, lines_before: list[int], grammar: Grammar) -> Measured:
    node = unit.node
    first, last = unit.row, node.end_point[0]
    if lines_before[last + 1] == lines_before[last]:
        last = _last_row_before_comments(node)
    nloc = lines_before[last + 1] - lines_before[first]
    own = b""
    start, end = node.byte_range
    for inner in unit.nested:  # its first line stays with the function around it too
        nloc -= lines_before[inner.end_point[0] + 1] - lines_before[inner.start_point[0] + 1]
        own += code[start : inner.start_byte]
        start = inner.end_byte
    nloc = nloc if nloc > 0 else 1
    index = function_index(halstead_volume(own + code[start:end]), unit.complexity, nloc)
    return (
        unit.name,
        unit.qualified_name,
        first + 1,
        last + 1,
        unit.complexity,
        unit.cognitive,
        nloc,
        grammar.parameters_of(node),
        unit.nesting,
        index,
        risk_score(unit.complexity, nloc, index),
    )


def _last_row_before_comments(node: Node) -> int:
    """A Python block takes in the comments that follow it."""
    while parts := [child for child in node.children if not child.is_extra]:
        node = parts[-1]
    return node.end_point[0]
