"""What a linter found."""

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record


class LintHit(Record):
    rule: str
    message: str
    location: Location
    likely_bug: bool = False
    """An undefined name or a syntax error, say, and not untidiness."""


class LintFacts(Facts):
    TOOL = "run_linter"

    linter: str
    version: str
    files: int
    lines: int
    findings: int
    likely_bugs: int
    per_thousand_lines: float
    by_rule: dict[str, int]
    examples: tuple[LintHit, ...]
    """Likely bugs first."""
    unparsed_lines: int = 0
    """Of `lines`, those in files where a syntax error stopped the linter."""
