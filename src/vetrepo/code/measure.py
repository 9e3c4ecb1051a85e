"""The numbers of one file in a language that has a grammar."""

from itertools import accumulate

from tree_sitter import Node

from vetrepo.code import formulas
from vetrepo.code.flow import Unit, find_units
from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import halstead_volume
from vetrepo.code.marks import find_marks
from vetrepo.code.reading import Marks, Measured, Reading
from vetrepo.code.syntax import read_syntax


def measure(source: bytes, grammar: Grammar, *, deep: bool, is_test: bool) -> Reading:
    captures, code, has_error = read_syntax(source, grammar, deep=deep)
    lines_before = [0, *accumulate(map(bool, map(bytes.strip, code.split(b"\n"))))]  # of code, for each row
    top, units = find_units(captures, code)
    nloc = lines_before[-1]
    complexity = sum([unit.complexity for unit in units]) + top.complexity - 1
    comment_lines = sum([source.count(b"\n", *comment.byte_range) + 1 for comment in captures.get("comment", ())])
    return Reading(
        [_measured(unit, unit.node, code, lines_before, grammar) for unit in units if unit.node],
        nloc,
        formulas.file_index(len(captures.get("operation", ())), complexity, nloc, comment_lines),
        formulas.health(nloc, sum([unit.cognitive for unit in units]) + top.cognitive),
        has_error,
        tuple(range(node.start_point[0] + 1, node.end_point[0] + 2) for node in captures.get("test_code", ())),
        find_marks(captures, code, units, grammar, is_test=is_test) if deep else Marks(),
    )


def _measured(unit: Unit, node: Node, code: bytes, lines_before: list[int], grammar: Grammar) -> Measured:
    name, anchor = grammar.name_of(node)
    first, last = anchor.start_point[0], node.end_point[0]
    if lines_before[last + 1] == lines_before[last]:
        last = _last_row_before_comments(node)
    nloc = lines_before[last + 1] - lines_before[first]
    own = []
    position = node.start_byte
    for inner in unit.nested:
        nloc -= lines_before[inner.end_point[0] + 1] - lines_before[inner.start_point[0] + 1]
        own.append(code[position : inner.start_byte])
        position = inner.end_byte
    own.append(code[position : node.end_byte])
    nloc = max(nloc, 1)
    qualifiers = [grammar.name_of(outer)[0] for outer in unit.within]
    if grammar.owner_of and (owner := grammar.owner_of(node)):
        qualifiers.append(owner)
    index = formulas.function_index(halstead_volume(b" ".join(own)), unit.complexity, nloc)
    return (
        name,
        ".".join([*qualifiers, name]),
        first + 1,
        last + 1,
        unit.complexity,
        unit.cognitive,
        nloc,
        grammar.parameters_of(node),
        unit.nesting,
        index,
        formulas.risk_score(unit.complexity, nloc, index),
    )


def _last_row_before_comments(node: Node) -> int:
    """A Python block takes in the comments that follow it."""
    while parts := [child for child in node.children if not child.is_extra]:
        node = parts[-1]
    return node.end_point[0]
