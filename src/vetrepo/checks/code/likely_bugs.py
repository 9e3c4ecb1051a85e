from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.lint import LintFacts
from vetrepo.text import one_line


def find(lint: LintFacts, _: About) -> Iterator[Hit]:
    bugs = [hit for hit in lint.examples if hit.likely_bug]
    severity = Severity.LOW if lint.likely_bugs * 1000 < lint.lines else None
    variant = ("one" if lint.likely_bugs == 1 else "many") if bugs else ""
    yield Hit((it.location for it in bugs), severity, variant, first=bugs and one_line(bugs[0].message, 100))


def what_if(lint: LintFacts, _: About) -> Changes:
    return {"linters": {"findings": lint.findings - lint.likely_bugs, "likely_bugs": 0}}
