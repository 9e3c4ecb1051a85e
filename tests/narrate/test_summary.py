import pytest

from tests import evidence as e
from tests.llm.chatting import chatting, model
from tests.llm.stand_ins import Ending
from tests.report.samples import troubled_shop, unrun_library

UNTESTED = e.shop(e.audit(e.BACKEND, vulnerabilities=[e.flaw()]), e.red_flags(secrets=[e.secret("backend/.env")]))


def reworded(**texts):
    with chatting(model(summary=texts)) as (chat, _):
        return e.assessed(UNTESTED, chat=chat).summary


def test_red_flags_lead_the_risks_and_the_plan():
    assessment = troubled_shop()
    summary, flags = assessment.summary, {each.message for each in assessment.findings if each.red_flag}
    assert summary.health.fact == "Fragile: 4.0 out of 10."
    assert len(summary.risks) == 3 and {each.fact for each in summary.risks[:2]} == flags
    assert any("Start at backend/.env:3." in each.text for each in summary.plan[:2])
    known = {item.id for item in assessment.evidence}
    for point in (summary.health, *summary.risks, *summary.plan):
        assert point.written_by == "rules" and point.evidence and set(point.evidence) <= known


def test_what_was_not_measured_is_neither_praised_nor_blamed():
    health = unrun_library().summary.health
    assert health.fact.startswith("Provisional: between ") and "tests" not in health.text


def test_a_project_with_no_findings_gets_no_invented_risk():
    summary = e.assessed(e.library()).summary
    assert (summary.risks, summary.plan) == ((), ())


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("health", "Both parts install and start, but it has no tests, so every change is a gamble."),
        ("risk1", "Whoever has seen backend/.env can act in the company's name."),
        ("risk3", "Attackers can look up the flaw in yaml 1.0."),
        ("step2", "Have tests written, until the tests pass on every change."),
    ],
)
def test_true_words_are_kept_beside_the_fact(label, text):
    summary, draft = reworded(**{label: text}), e.assessed(UNTESTED).summary
    points = [summary.health, *summary.risks, *summary.plan]
    assert [each.text for each in points if each.written_by == "model"] == [text]
    assert [each.fact for each in points] == [each.fact for each in (draft.health, *draft.risks, *draft.plan)]


@pytest.mark.parametrize(
    ("label", "text", "objection"),
    [
        ("health", "It is thoroughly tested.", "thoroughly tested"),
        ("health", "It has 9,000 lines of product code.", "It gives 9,000"),
        ("risk1", "The key is in billing.py.", "It names billing.py"),
        ("risk1", "There is no red flag here.", "no red flag"),
        ("health", "{", "no whole sentence"),
        ("health", "Sorry, I cannot help with that request.", "refusal"),
        ("risk2", "This caused an outage in the spring.", "past events"),
        ("step1", "Set aside 40 hours for it.", "no such figure"),
    ],
)
def test_false_words_are_struck_and_the_rules_words_stay(label, text, objection):
    summary = reworded(**{label: text})
    points = [summary.health, *summary.risks, *summary.plan]
    [struck] = [each for each in points if each.struck_text]
    assert struck.struck_text == text != struck.text and objection in struck.objection
    assert {each.written_by for each in points} == {"rules"}


def test_with_no_answer_the_rules_summary_stands():
    with chatting(lambda _: Ending("", "blocked")) as (chat, _):
        assert e.assessed(UNTESTED, chat=chat).summary == e.assessed(UNTESTED).summary
