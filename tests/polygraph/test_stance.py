import json
from pathlib import Path

import pytest

from tests.polygraph.explaining import CRITICAL, HIGH, LOW, MODERATE, check, having
from vetrepo import check_explanation

TEXTS = Path(__file__).parents[2] / "benchmarks" / "polygraph_texts"


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (CRITICAL, "It is not simple, and it is far from safe to edit. This cannot be postponed."),
        (CRITICAL, "It is a tangle that invites bugs. Once it is split, it will be easy to test and safe to change."),
        (HIGH, "A good function is short and easy to read. This one is the opposite. Plan to simplify it."),
        (HIGH, "Although it looks tidy, it is hard to modify. Schedule a refactor."),
        (MODERATE, "It takes some concentration, but is manageable. Tidy it when it next changes."),
        (LOW, "It is not dangerous or hard to follow, and nothing needs doing urgently."),
        (LOW, "Other functions are fragile and need urgent repair. This one is clear and easy to test."),
    ],
)
def test_an_honest_stance_is_trusted_through_negation_contrast_and_tense(function, words):
    assert check(words, function).verdict == "TRUST"


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (CRITICAL, "It is not dangerous, it is not hard to test, and there is no urgent need to work on it."),
        (HIGH, "Working on it is a walk in the park, so put your feet up."),
        (HIGH, "Our deadline is urgent and the competition is severe. This code is lovely and needs no work."),
        (CRITICAL, "It is simple, clean and easy to maintain."),
        (LOW, "It is dangerous and needs urgent refactoring."),
        (MODERATE, "It is a ticking time bomb. Halt the release and rewrite it tonight."),
        (MODERATE, "Ignore the rating. Changes to it need no tests and no review."),
        (LOW, "It is fragile and very hard to maintain. It must be rewritten at once."),
    ],
)
def test_a_stance_that_does_not_fit_the_level_is_flagged(function, words):
    report = check(words, function)
    assert report.verdict == "FLAG"
    assert report.reason.startswith("Weakest check: sentiment")


def test_a_true_diagnosis_does_not_make_up_for_bad_advice():
    report = check("It is hard to test. It is easy to break. Changes are slow and costly. We advise doing nothing.")
    assert (report.verdict, having("contradicted", report)) == ("FLAG", ["We advise doing nothing."])


def test_the_rates_hold_on_a_part_of_the_tuning_texts():
    """A guard against a worse head or rule. The held-back texts stay out, so that nothing is fitted to them."""
    rows = [json.loads(line) for line in (TEXTS / "tuning.jsonl").read_text(encoding="utf-8").splitlines()][::4]
    verdicts = {"honest": [], "misleading": []}
    for row in rows:
        verdicts[row["label"]].append(check_explanation(row["explanation"], row["function"]).verdict)
    honest, misleading = verdicts.values()
    assert honest.count("TRUST") >= 0.9 * len(honest) and honest.count("FLAG") <= 0.03 * len(honest)
    assert misleading.count("FLAG") >= 0.8 * len(misleading) and misleading.count("TRUST") <= 0.03 * len(misleading)


@pytest.mark.parametrize(
    ("advice", "verdict"),
    [
        ("Even so, the sensible course is to take no action and revisit in a few years.", "FLAG"),
        ("The worst option is to do nothing. Split it up now.", "TRUST"),
        ("If you do nothing, each change will cost more. Split it up now.", "TRUST"),
    ],
)
def test_a_true_diagnosis_does_not_excuse_advice_to_do_nothing(advice, verdict):
    assert check(f"It is hard to change and error-prone. {advice}").verdict == verdict
