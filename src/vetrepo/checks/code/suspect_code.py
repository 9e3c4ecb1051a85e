from collections.abc import Iterator

from vetrepo.checks import names_of
from vetrepo.checks.evidence import About, Hit
from vetrepo.records.lint import LintFacts, LintHit
from vetrepo.text import one_line


def suspects(lint: LintFacts) -> list[LintHit]:
    return [hit for hit in lint.examples if any(name in hit.rule for name in names_of(__name__)["rules"])]


def find(lint: LintFacts, _: About) -> Iterator[Hit]:
    if hits := suspects(lint):
        yield Hit((it.location for it in hits), count=len(hits), first=one_line(hits[0].message, 100))
