from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.testing._suites import enough_tests, more_tests
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.suite import Tally

THIN = 100  # lines for each test


def find(suite: SuiteFacts, about: About) -> Iterator[Hit]:
    tally = Tally.of(suite)
    tests = max(suite.asserting_tests, round(tally.credited))
    if tally.is_real and 0 < THIN * tests < suite.project.lines and not about.is_minor:
        yield Hit(tests=tests)


def what_if(suite: SuiteFacts, _: About) -> Changes:
    return {"suite": more_tests(suite, enough_tests(suite.project.lines))}
