from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.readme._statements import corrected, false_statements, quoting
from vetrepo.records.assessment import Severity
from vetrepo.records.readme import ReadmeFacts, Topic

TOPICS = (Topic.INSTALL, Topic.COMMAND)


def find(facts: ReadmeFacts, _: About) -> Iterator[Hit]:
    if false := false_statements(facts, TOPICS):
        yield quoting(false, None if len(false) > 1 or false[0].topic is Topic.INSTALL else Severity.LOW)


def what_if(facts: ReadmeFacts, _: About) -> Changes:
    return corrected(facts, TOPICS)
