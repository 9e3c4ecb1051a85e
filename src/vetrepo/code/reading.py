"""What a worker sends back about one file. Tuples, because a large project has 100,000 functions to carry."""

from collections.abc import Sequence
from typing import NamedTuple

# name, qualified name, start line, end line, complexity, cognitive complexity, nloc, parameters, nesting,
# maintainability index, risk score
Measured = tuple[str, str, int, int, int, int | None, int, int, int | None, float, float]
# module, line, names, deferred, type only
ImportRow = tuple[str, int, tuple[str, ...], bool, bool]

FOREIGN = "a language that vetrepo does not read"


class ParserFailure(str):
    """A reason for leaving a file out that is our fault, and not the file's."""


class Marks(NamedTuple):
    imports: tuple[ImportRow, ...] = ()
    is_entry_point: bool = False
    test_cases: int = 0
    asserting_test_cases: int = 0
    line_prints: tuple[tuple[int, int], ...] = ()  # (line, checksum) of each line that could be part of a clone


class Reading(NamedTuple):
    functions: list[Measured]
    nloc: int
    maintainability_index: float = 0.0
    health: float = 1.0
    syntax_error: bool = False
    test_lines: Sequence[tuple[int, int]] = ()  # the first and last, of tests that live in a product file
    unread_lines: int = 0  # of `nloc`, an estimate of those whose logic a syntax error hides
    marks: Marks | None = None  # only for a deep index


class LeftOutError(Exception):
    """The file is not measured. The message is the reason that the user sees."""
