"""The process that finds statements and mutants: `{path: text}` comes in as JSON, and rows go out."""

import hashlib
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from vetrepo.code.languages import grammar_for, language_of, suffix_of
from vetrepo.code.mutation import Statement
from vetrepo.code.mutation.compiled import Compiled
from vetrepo.code.mutation.dialect import Dialect
from vetrepo.code.mutation.javascript import JavaScript
from vetrepo.code.mutation.python import Python
from vetrepo.code.syntax import parse

MutantRow = tuple[str, int, int, int, int, str]  # rank, its statement's number, line, start, end, replacement

# What a formatter or a writer of prose may change.
_NOT_IN_THE_HASH = frozenset(
    "comment line_comment block_comment string concatenated_string jsx_text line_continuation , ; ( )".split()
)
_TYPES = ("type_alias_declaration", "interface_declaration", "type_annotation")
_DIALECTS: dict[str | None, Dialect] = {
    "python": Python(),
    **dict.fromkeys(("javascript", "typescript"), JavaScript()),
    **dict.fromkeys(("go", "java", "rust"), Compiled()),
}


@dataclass
class _Function:
    node: Node
    changes: list[tuple[int, Node, str]] = field(default_factory=list)
    last_resorts: list[tuple[int, Node, str]] = field(default_factory=list)

    def mutants(self) -> Iterator[MutantRow]:
        changes = self.changes or self.last_resorts
        syntax = hashlib.sha256(b" ".join(_tokens(self.node))).hexdigest() if changes else ""
        for position, (statement, node, replacement) in enumerate(changes):
            rank = hashlib.sha256(f"{syntax} {position}".encode()).hexdigest()[:16]
            yield rank, statement, node.start_point[0] + 1, node.start_byte, node.end_byte, replacement


def search(path: str, source: bytes) -> tuple[list[Statement], list[MutantRow]] | None:
    """None for a file in another language, or one whose statements the grammar cannot all read."""
    dialect, grammar = _DIALECTS.get(language_of(path)), grammar_for(suffix_of(path), source)
    if not (dialect and grammar):
        return None
    root = parse(source, grammar)
    return None if _hides_statements(root) else _walk(root, source, dialect)


def _hides_statements(root: Node) -> bool:
    """The grammar trips on some valid types, and on `&` in a page's text. Neither ever runs."""
    pending = [root] if root.has_error else []
    while pending:
        node = pending.pop()
        if node.is_error or node.is_missing:
            if not (node.parent and node.parent.type == "jsx_element" and b"{" not in (node.text or b"")):
                return True
        elif node.type not in _TYPES:
            pending += [child for child in node.children if child.has_error]
    return False


def _walk(root: Node, source: bytes, dialect: Dialect) -> tuple[list[Statement], list[MutantRow]]:
    statements: list[Statement] = []
    functions: list[_Function] = []
    pending: list[tuple[Node, int, _Function | None, bool]] = [(root, 0, None, False)]
    while pending:
        node, statement, function, exempt = pending.pop()
        if dialect.never_runs(node):
            continue
        if shape := dialect.statement(node, source):
            last_line, opening, closing = shape
            statement, line = len(statements), node.start_point[0] + 1
            statements.append(Statement(line, last_line, *node.byte_range, opening, closing, function is not None))
        exempt = exempt or dialect.is_exempt(node)
        if function and not exempt:
            if replacement := dialect.broken(node):
                function.changes.append((statement, node, replacement))
            elif replacement := dialect.blanked(node):
                function.last_resorts.append((statement, node, replacement))
        if node.type in dialect.functions:
            functions.append(function := _Function(node))
        pending += [(child, statement, function, exempt) for child in reversed(node.named_children)]
    return statements, [mutant for each in functions for mutant in each.mutants()]


def _tokens(root: Node) -> Iterator[bytes]:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in _NOT_IN_THE_HASH:
            continue
        if node.child_count:
            pending += reversed(node.children)
        else:
            yield (node.text or b"").lower()


if __name__ == "__main__":
    found = {path: search(path, text.encode()) for path, text in json.load(sys.stdin).items()}
    json.dump({path: rows for path, rows in found.items() if rows}, sys.stdout)
