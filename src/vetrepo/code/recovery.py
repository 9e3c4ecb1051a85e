"""Finds the lines that a syntax error lies in, so that the rest of the file can be read without them.

A parser's own recovery lets one unclosed bracket or quote swallow the functions that follow. Indentation still shows
what the author meant. So each indented block is parsed on its own, inside the lines that open and close its
surroundings, and the search goes down into the blocks that fail.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, chain

from tree_sitter import Node, Parser

Rows = list[int]

# Lines that carry a block on, though they stand at its own indentation.
_CONTINUATION = re.compile(
    rb"\s*(?:[{})\]]|(?:end|else|elif|elsif|except|finally|catch|rescue|ensure|when|case|default)\b(?! *[=.])"
    rb"|(?:public|protected|private):?\s*$)"
)
_UNSETTLING = re.compile(
    rb"[{}\"'\n]|\b(?:def|end)\b"
)  # with one of these thrown away, what follows is read out of step
_HEADER_LINES = 12  # how far a signature may run on
_DEPTH = 12
_PARSES = 40  # the search gives up after parsing this many times the file's size


def is_contained(root: Node) -> bool:
    """Whether the parser got over each error within its line, as it mostly does with a macro."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.is_missing and node.type in ("}", ")", "]", "end"):
            return False
        if node.is_error and _UNSETTLING.search(node.text or b""):
            return False
        pending += [child for child in node.children if child.has_error]
    return True


def broken_ranges(code: bytes, parser: Parser, opening: bytes) -> list[tuple[int, int]]:
    """Byte ranges of whole lines. `code` is without comments, whose indentation means nothing."""
    search = _Search(code, parser, opening)
    starts = [0, *accumulate(len(line) + 1 for line in search.lines)]
    rows = [row for row, line in enumerate(search.lines) if line.strip() and not (opening and opening in line)]
    return [(starts[row], starts[row + 1] - 1) for row in search.broken(rows, [], _DEPTH)]


class _Search:
    def __init__(self, code: bytes, parser: Parser, opening: bytes) -> None:
        self.lines = code.split(b"\n")
        self._indents = [len(line) - len(line.lstrip()) for line in self.lines]
        self._parser = parser
        self._opening = opening
        self._budget = min(_PARSES * len(code), 8_000_000)

    def broken(self, rows: Rows, around: Rows, depth: int) -> Iterator[int]:
        blocks = self._blocks(rows)
        position = 0
        while position < len(blocks) and self._budget > 0:
            if sound := self._sound_run(blocks, position, around):
                position += sound
            else:
                yield from self._broken_within(blocks[position], around, depth)
                position += 1

    def _sound_run(self, blocks: list[Rows], position: int, around: Rows) -> int:
        """How many blocks from here parse together, or 0. A decorator or a long string needs those that follow it."""
        for count in (1, 2, 3, 4, 8, 32, 128):
            if self._parses([*around, *chain.from_iterable(blocks[position : position + count])]):
                return count
            if position + count >= len(blocks):
                break
        return 0

    def _broken_within(self, block: Rows, around: Rows, depth: int) -> Iterator[int]:
        frame = [row for row in block if self._indents[row] <= self._indents[block[0]]]
        inside = [row for row in block if self._indents[row] > self._indents[block[0]]]
        for header in range(min(_HEADER_LINES, len(inside)) if depth else 0):
            if self._parses(wider := [*around, *frame, *inside[:header]]):
                yield from self.broken(inside[header:], wider, depth - 1)
                return
        yield from block

    def _blocks(self, rows: Rows) -> list[Rows]:
        blocks: list[Rows] = []
        for row in rows:
            deeper = self._indents[row] - self._indents[blocks[-1][0]] if blocks else -1
            if deeper > 0 or (deeper == 0 and _CONTINUATION.match(self.lines[row])):
                blocks[-1].append(row)
            else:
                blocks.append([row])
        return blocks

    def _parses(self, rows: Rows) -> bool:
        text = b"\n".join([self._opening, *(self.lines[row] for row in sorted(rows)), b""])
        self._budget -= len(text)
        return self._budget <= 0 or not self._parser.parse(text).root_node.has_error
