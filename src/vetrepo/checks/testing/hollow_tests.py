from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.testing._suites import more_tests
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.suite import Tally

MANY = 0.3  # of the tests; every suite has some whose check is that nothing crashes


def find(suite: SuiteFacts, _: About) -> Iterator[Hit]:
    hollow = suite.written_tests - suite.asserting_tests
    if Tally.of(suite).is_real and hollow >= 3 and hollow > MANY * suite.written_tests:
        yield Hit(hollow=hollow)


def what_if(suite: SuiteFacts, _: About) -> Changes:
    return {"suite": more_tests(suite, suite.written_tests)}
