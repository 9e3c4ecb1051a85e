"""A source file's statements, and the ways to break each on purpose."""

import json
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from vetrepo.errors import UnavailableError

LANGUAGES = frozenset({"python", "javascript", "typescript", "go", "java", "rust"})


class Statement(NamedTuple):
    line: int
    last_line: int  # of its own code: for an `if`, the end of the condition
    start: int  # in bytes
    end: int
    # How to run other code first: `opening` goes at its start, with the code for `%s`, and `closing` at its end.
    opening: str
    closing: str
    in_function: bool


class Mutant(NamedTuple):
    """One small change that a test of this code should notice."""

    rank: str  # a hash of the syntax around it, blind to comments, formatting and the file's name
    path: str
    statement: Statement  # whatever runs this meets the change
    line: int
    start: int
    end: int
    replacement: str


@dataclass(frozen=True)
class Source:
    path: str
    text: bytes
    statements: tuple[Statement, ...]
    mutants: tuple[Mutant, ...]

    def broken(self, mutant: Mutant) -> bytes:
        return self.text[: mutant.start] + mutant.replacement.encode() + self.text[mutant.end :]

    def preceded(self, code: Mapping[Statement, str]) -> bytes:
        """The text, with a piece of code to run before each of these statements."""
        # At one offset, what ends comes before what begins, and brackets nest.
        insertions = [(each.start, 1, -each.end, each.opening % first) for each, first in code.items()]
        insertions += [(each.end, 0, -each.start, each.closing) for each in code]
        pieces, copied = [], 0
        for offset, _, _, inserted in sorted(insertions):
            pieces += [self.text[copied:offset], inserted.encode()]
            copied = offset
        return b"".join([*pieces, self.text[copied:]])

    def before_and_after(self, mutant: Mutant) -> tuple[str, str]:
        """The lines that hold the change."""
        lead = self.text[: mutant.start].rpartition(b"\n")[2].decode()
        rest = self.text[mutant.end :].partition(b"\n")[0].decode()
        return lead + self.text[mutant.start : mutant.end].decode() + rest, lead + mutant.replacement + rest


def read_sources(texts: Mapping[str, str], timeout: float) -> list[Source]:
    """Those of the files that parse cleanly. As in the index, the grammars run in a process of their own."""
    command = [sys.executable, "-P", "-m", "vetrepo.code.mutation.search"]
    ours = Path(__file__).parent  # the current folder may be the target, whose modules must never be imported
    done = subprocess.run(command, input=json.dumps(texts).encode(), capture_output=True, timeout=timeout, cwd=ours)
    if done.returncode:
        raise UnavailableError("Our parser failed on its code.")
    sources = []
    for path, (statement_rows, mutant_rows) in sorted(json.loads(done.stdout).items()):
        statements = tuple(Statement(*row) for row in statement_rows)
        mutants = tuple(Mutant(rank, path, statements[number], *rest) for rank, number, *rest in mutant_rows)
        sources.append(Source(path, texts[path].encode(), statements, mutants))
    return sources
