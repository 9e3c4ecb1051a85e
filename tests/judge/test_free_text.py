"""A model may word a claim in any way. However it is worded, only what was checked stands."""

import pytest

from tests import evidence as e
from vetrepo.judge.verifier import objection
from vetrepo.judge.verifier.free_text import objection_to_retelling
from vetrepo.records.assessment import Claim

PASSING = e.suite(passed=200)
FAILING = e.suite(e.LIBRARY, e.failures(100), passed=200)


def against(suite, text, *, strict, points=1):
    return objection(Claim(text=text, evidence=(suite.id,), points=points), {suite.id: suite}, strict=strict)


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    "number",
    [
        *"nine hundred|Nine-hundred|fifty|two hundred and one|two thousand|a million|a dozen|seventy dozen".split("|"),
        *"1.2k|9 hundred|thousands of|tens of thousands of|twice as many|five integration|over two hundred".split("|"),
        *"٩٠٠|९००|９００|九百|⁹⁰⁰|9e2|1 200|900+".split("|"),
    ],
)
def test_a_false_count_is_struck_however_it_is_written(number, strict):
    assert against(PASSING, f"All {number} tests pass.", strict=strict)


def test_the_reason_gives_both_counts():
    reason = against(PASSING, "All nine hundred tests pass.", strict=True)
    assert reason == "It gives nine hundred for tests that pass; the evidence has 200."


@pytest.mark.parametrize("share", ["Nine tenths", "A third", "Over three quarters", "¼", "Ninety percent", "Half"])
def test_a_false_share_is_struck(share):
    assert "the evidence has 66.7" in against(FAILING, f"{share} of the tests pass.", strict=True)


@pytest.mark.parametrize(
    ("suite", "text"),
    [
        (PASSING, "All two hundred tests pass."),
        (PASSING, "All ٢٠٠ tests pass."),
        (PASSING, "Hundreds of tests pass."),
        (PASSING, "The project's 200 unit tests ran and 200 of them passed successfully."),
        (PASSING, "About 190 tests pass, with no failures."),
        (FAILING, "Two thirds of the tests pass, but a hundred fail."),
        (FAILING, "More than half of the tests pass."),
    ],
)
def test_a_true_claim_stands(suite, text):
    assert against(suite, text, strict=True) is None


@pytest.mark.parametrize("points", [1, -1])
@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("200 tests pass, and the payment flow is PCI compliant.", "payment"),
        ("200 tests pass against the production database.", "production"),
        ("200 tests pass, and the app has coverage.", "coverage"),
        ("It is false that 200 tests pass.", "false"),
        ("200 tests pass. Es gibt keine Fehler.", "gibt"),
        ("All neunhundert tests pass.", "neunhundert"),
        ("All CM tests pass.", "CM"),
        ("All tests pass: 安全.", "安全"),
        ("All tests pass and it is sеcure.", "sеcure"),
    ],
)
def test_one_true_figure_does_not_vouch_for_the_words_beside_it(text, unread, points):
    assert f"“{unread}”" in against(PASSING, text, strict=True, points=points)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Das Projekt ist völlig in Ordnung.", "cannot be read as English"),
        ("It has served nine hundred customers.", "no such figure"),
        ("It is twice as reliable as its rivals.", "no such figure"),
        ("Have the three jobs done before you rely on it.", None),
    ],
)
def test_a_summary_is_read_in_the_same_way(text, reason):
    found = objection_to_retelling(text, "It needs 3 jobs.", [PASSING])
    assert reason in found if reason else found is None
