from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.testing._suites import PASSES, enough_tests
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Severity
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.rules.phrases import lack_of_tests
from vetrepo.rules.suite import SuiteState, Tally


def find(facts: SuiteFacts | ArchitectureFacts, about: About) -> Iterator[Hit]:
    if isinstance(facts, SuiteFacts):
        if Tally.of(facts).state is SuiteState.NO_REAL_TESTS and not about.is_minor:
            lie_apart = facts.project.path != "." and not facts.test_lines and _tests_in_no_part(about)
            severity = Severity.LOW if _is_beside_tests(about) else None
            yield Hit(variant="apart") if lie_apart else Hit(severity=severity, lack=lack_of_tests(facts))
    elif not (facts.written_tests or facts.test_lines or any(part.suite for part in about.results.parts)):
        yield Hit(variant="read")


def _is_beside_tests(about: About) -> bool:
    """Such as the few scripts of a server that has its tests."""
    tested = (part for part in about.results.parts if part.suite and part.suite.facts.written_tests > 1)
    return sum(part.share for part in tested) > 2 / 3


def _tests_in_no_part(about: About) -> bool:
    code, suites = about.results.architecture, [part.suite.facts for part in about.results.parts if part.suite]
    return code is not None and code.facts.written_tests > sum(suite.written_tests for suite in suites)


def what_if(facts: SuiteFacts | ArchitectureFacts, _: About) -> Changes:
    if isinstance(facts, ArchitectureFacts):
        return {"architecture": dict.fromkeys(("written_tests", "asserting_tests"), enough_tests(facts.product_lines))}
    tests = max(enough_tests(facts.project.lines), facts.asserting_tests)
    counts = dict.fromkeys(dict(facts.counts), 0) | {"passed": tests}
    ran = {"outcome": TestOutcome.PASSED, "stage": PASSES, "counts": counts, "failures": (), "known_failures": 0}
    real = {"written_tests": tests, "asserting_tests": tests, "scaffold_tests": 0, "planted_test": "failed"}
    return {"suite": {**ran, **real}, "strength": None}
