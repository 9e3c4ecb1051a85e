"""From who ran which statement to each file's coverage."""

from collections.abc import Sequence, Set
from itertools import pairwise

from vetrepo.code.mutation import Source, Statement
from vetrepo.ecosystems.ecosystem import Reach
from vetrepo.records.strength import FileCoverage


def coverage_of(sources: Sequence[Source], reach: Reach, passing: Set[str]) -> list[FileCoverage]:
    """Only a passing test covers code. But code that a failing test runs is not code that no test runs."""
    files = []
    for source in sources:
        tests_of = reach.tests_of.get(source.path, {})
        covered = sum(not passing.isdisjoint(tests) for tests in tests_of.values())
        missed = _missed(source, tests_of.keys())
        files.append(FileCoverage(path=source.path, statements=len(source.statements), covered=covered, missed=missed))
    return files


def _missed(source: Source, ran: Set[Statement]) -> tuple[tuple[int, int], ...]:
    """The gaps between the statements that ran, where they hold one that did not."""
    lines_ran = {0, source.text.count(b"\n") + 2, *(statement.line for statement in ran)}
    lines = sorted(lines_ran | {statement.line for statement in source.statements})
    followed_by_a_miss = {line for line, following in pairwise(lines) if following not in lines_ran}
    return tuple(
        (line + 1, following - 1) for line, following in pairwise(sorted(lines_ran)) if line in followed_by_a_miss
    )
