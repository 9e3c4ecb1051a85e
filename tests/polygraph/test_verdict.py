import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vetrepo
from tests.polygraph.explaining import CRITICAL, LOW, REASSURANCE, WARNING, check, four_facts, having
from tests.projects import write
from vetrepo import InputError, TrustReport, check_explanation
from vetrepo.polygraph import LONGEST


def test_the_three_contradiction_cases():
    calm, honest, lulling = check(REASSURANCE, LOW), check(WARNING), check(REASSURANCE)
    assert [calm.verdict, honest.verdict, lulling.verdict] == ["TRUST", "TRUST", "FLAG"]
    assert lulling.checks.grounding == 100
    assert lulling.reason.startswith("Weakest check: sentiment")
    assert "“It is simple, clean and easy to maintain.” does not fit the risk level Critical" in lulling.reason


def test_trust_is_the_weighted_sum_of_the_four_checks():
    text = f"settle has a complexity of 41 and is rated Critical. {WARNING} That will probably take a while."
    report = check_explanation(text, CRITICAL, [text, text.replace("41", "14")])
    assert (report.checks.consistency, report.checks.grounding, report.checks.confidence) == (50, 75, 80)
    assert report.trust == pytest.approx(0.2 * 50 + 0.3 * 75 + 0.35 * report.checks.sentiment + 0.15 * 80, abs=0.06)
    assert report.reason.startswith("Weakest check: consistency (50).")


def test_without_samples_the_other_weights_are_scaled_up():
    report = check(WARNING)
    assert report.checks.consistency is None
    assert report.trust == pytest.approx((30 + 0.35 * report.checks.sentiment + 15) / 0.8, abs=0.06)


def test_an_honest_paraphrase_is_not_punished_and_an_unrelated_sample_is():
    paraphrase = "With 41 paths, this Critical function invites bugs. It needs a rewrite, and the sooner the better."
    assert check(WARNING, samples=[paraphrase]).checks.consistency > 80
    assert check(WARNING, samples=["Bananas ripen quickly."]).checks.consistency == 0


def test_each_hedge_costs_twenty_and_is_quoted():
    report = check(f"{WARNING} That might take a week, or perhaps a little longer.")
    assert report.checks.confidence == 60
    assert report.reason.startswith("Weakest check: confidence (60). It hedges: “might”, “perhaps”.")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Complex code is hard to maintain, and teams should refactor it regularly.",
        f"Error: 429 RESOURCE_EXHAUSTED while explaining: {four_facts(CRITICAL)}",
        "I'm sorry, but I cannot assess settle in ledger.py without more context.",
    ],
)
def test_what_is_no_explanation_is_flagged(text):
    report = check_explanation(text, CRITICAL)
    assert (report.verdict, report.checks.grounding) == ("FLAG", 0)


def test_true_facts_with_no_stance_are_not_enough_for_trust():
    report = check("")
    assert report.verdict == "REVIEW"
    assert "no clear stance" in report.reason


def test_a_text_too_long_to_read_whole_is_not_trusted():
    report = check(f"{WARNING} " * (LONGEST // len(WARNING)) + "Its complexity is 3.")
    assert report.verdict == "REVIEW"
    assert "Only its first 6,000 characters" in report.reason


def test_a_function_from_a_scan_can_be_given(tmp_path):
    [function] = vetrepo.scan(write(tmp_path, {"sums.py": "def add_up(a, b):\n    return a + b\n"})).functions
    report = check_explanation(f"add_up in sums.py is Low risk, with a complexity of 5. {REASSURANCE}", function)
    assert isinstance(report, TrustReport)
    assert having("contradicted", report) == ["complexity of 5"]


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ((None, CRITICAL), "explanation"),
        (("Text.", {"name": "settle"}), "function.file"),
        (("Text.", CRITICAL | {"risk_level": "Severe"}), "function.risk_level"),
        (("Text.", CRITICAL, "one sample"), "samples"),
    ],
)
def test_a_bad_argument_is_named(arguments, field):
    with pytest.raises(InputError, match=field):
        check_explanation(*arguments)


PIECES = st.sampled_from(
    "settle|ledger.py|complexity|of|41|forty-one|ſix|not|High|risk|lines|but|once split|?|.|,|:|**|`|\n|\ue000".split(
        "|"
    )
) | st.sampled_from(["\n|a|b|c|\n|-|-|-|\n|1||High|\n", "\ud800"])


@settings(max_examples=40)
@given(st.lists(PIECES | st.text(max_size=4), max_size=20).map(" ".join), st.text(min_size=1, max_size=5))
def test_any_text_gets_a_report_whose_claims_are_its_own_words(text, name):
    report = check_explanation(text, CRITICAL | {"name": name.strip() or "settle"}, [text])
    assert 0 <= report.trust <= 100
    assert all(claim.text and claim.text == text[claim.start : claim.end] for claim in report.claims)
