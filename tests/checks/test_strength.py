"""What is said about coverage and about breaking the code."""

import pytest

from tests.evidence import LIBRARY, function, library, record
from vetrepo.checks import find
from vetrepo.records.record import Location
from vetrepo.records.strength import StrengthFacts, Survivor

STRONG = {"coverage_percent": 92, "planned": 20, "tried": 20, "noticed": 18, "noticed_by_a_check": 13, "crashed": 5}
SURVIVOR = Survivor(location=Location(path="shop/cart.py", line=7), before="a + b", after="a - b", tests=3)
UNTESTED = {"risky_functions": 4, "untested_risky_count": 1, "untested_risky": [function()]}


def findings(**changes):
    facts = StrengthFacts(project=LIBRARY, **STRONG | changes)
    others = [item for item in library() if item.tool != facts.TOOL]
    return {finding.rule: finding for finding in find([*others, record(facts, "python:.")])}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"coverage_percent": None},
        {"tried": 3, "noticed": 0, "noticed_by_a_check": 0, "crashed": 0, "out_of_time": True},
        {"coverage_percent": 20, "absent_tests": 80, **UNTESTED},
    ],
    ids=["strong", "not measured", "too few places", "we blocked its tests"],
)
def test_nothing_is_held_against_it(changes):
    assert findings(**changes) == {}


def test_crashes_do_not_hide_tests_that_check_nothing():
    [finding] = findings(noticed=9, noticed_by_a_check=0, crashed=9, survivors=[SURVIVOR]).values()
    assert finding.rule == "tests-check-nothing"
    assert finding.message.endswith("a test's own check caught none. In 9 more, the code crashed or hung.")
    assert finding.locations == (SURVIVOR.location,)


def test_tests_that_miss_much_are_reported_in_plain_words():
    [finding] = findings(noticed=11, noticed_by_a_check=6).values()
    assert finding.message == "We broke the code on purpose in 20 places that the tests run; the tests noticed 11."


def test_low_coverage_and_untested_risk_are_named():
    found = findings(coverage_percent=18.5, **UNTESTED)
    assert (found["low-coverage"].severity, found["low-coverage"].message) == (
        "high",
        "The tests run only 18.5% of the product code.",
    )
    assert found["untested-risky-functions"].message == "No test runs 1 of its 4 risky functions: checkout."
