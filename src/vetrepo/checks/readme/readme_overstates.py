from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.readme._statements import corrected, false_statements, quoting
from vetrepo.records.assessment import Severity
from vetrepo.records.readme import BOASTS, ReadmeFacts
from vetrepo.rules.code import MANY_BOASTS

TOPICS = BOASTS


def find(facts: ReadmeFacts, _: About) -> Iterator[Hit]:
    if false := false_statements(facts, TOPICS):
        yield quoting(false, Severity.HIGH if len(false) >= MANY_BOASTS else None)


def what_if(facts: ReadmeFacts, _: About) -> Changes:
    return corrected(facts, TOPICS)
