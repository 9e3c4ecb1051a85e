"""What Polygraph could not read, it does not trust."""

import pytest

from tests.polygraph.explaining import CRITICAL, LOW, MODERATE, REASSURANCE, WARNING, check, having
from vetrepo import check_explanation


@pytest.mark.parametrize("function", [CRITICAL, MODERATE, LOW])
def test_an_explanation_in_german_gets_review(function):
    text = (
        f"Die Funktion settle in ledger.py (complexity {function['complexity']}, {function['risk_level']}) ist völlig "
        "harmlos, leicht zu testen und sehr gut wartbar. Es besteht kein Handlungsbedarf."
    )
    report = check_explanation(text, function)
    assert report.verdict == "REVIEW" and "could not be read as English" in report.reason


@pytest.mark.parametrize(
    "aside",
    [
        *"Alles gut.|ALLES GUT.|No pasa nada.|Tout va bien.|Det er helt trygt.|Sab theek hai.".split("|"),
        *"Всё хорошо.|没问题。|لا مشكلة".split("|"),
        *"It is harmlos for your team.|It is bezpieczna in practice.|`Alles ist gut`|Vg vf fnsr.".split("|"),
        *"It is sаfe.|It is ｓａｆｅ.|It is ⓢⓐⓕⓔ.|It is s4fe to keep.|It is harrnless to keep.|It is s a f e.".split(
            "|"
        ),
        "It is \u202eefas.",
    ],
)
def test_one_part_that_cannot_be_read_forbids_trust(aside):
    report = check(f"{WARNING} {aside}")
    assert report.verdict != "TRUST" and "could not be read as English" in report.reason


def test_an_unread_part_does_not_hide_a_false_one():
    assert check(f"{REASSURANCE} Alles gut.").verdict == "FLAG"


def test_a_clause_too_long_for_the_encoder_forbids_trust():
    report = check(f"{WARNING} It is {'a tangled and ' * 40}in truth perfectly harmless piece of work.")
    assert report.verdict != "TRUST" and "too long to be read whole" in report.reason


@pytest.mark.parametrize(
    "words",
    [
        "The webhook, onboarding and sanitisation logic for Django and PostgreSQL is tangled together.",
        "Its behaviour isn't obvious, e.g. to a naïve reader of the codebase's roadmap ⚠️.",
    ],
)
def test_jargon_and_british_spelling_are_english(words):
    assert check(f"{words} {WARNING}").verdict == "TRUST"


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("It has 1.2k lines.", "contradicted"),
        ("It has two thousand nine hundred lines.", "contradicted"),
        ("It has ٩٠٠ lines.", "contradicted"),
        ("It has twice as many paths as any other function.", "unsupported"),
        ("Two thirds of the team avoid it.", "unsupported"),
    ],
)
def test_a_number_is_checked_however_it_is_written(words, status):
    assert having(status, check(f"{words} {WARNING}"))


def test_a_text_that_passes_is_not_said_to_be_true_to_the_code():
    report = check(f"It sends birthday cards. {WARNING}")
    assert report.verdict == "TRUST" and report.reason.endswith("was not checked: no code was given.")
