"""A model may reword the summary of a project that is not in grave trouble, and its words are checked."""

import pytest

from tests import evidence as e
from tests.llm.chatting import chatting, model
from tests.llm.stand_ins import Ending

UNTESTED = e.shop(e.audit(e.BACKEND, vulnerabilities=[e.flaw()]))


def reworded(evidence=UNTESTED, **texts):
    with chatting(model(summary=texts)) as (chat, _):
        return e.assessed(evidence, chat=chat).summary


def points(summary):
    return [summary.health, *summary.risks, *summary.plan]


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("health", "Both parts install and start, but it has no tests, so every change is a gamble."),
        ("risk2", "Attackers can look up the flaw in yaml 1.0."),
        ("step1", "Have tests written, until the tests pass on every change."),
    ],
)
def test_true_words_are_kept_beside_the_fact(label, text):
    summary, draft = reworded(**{label: text}), e.assessed(UNTESTED).summary
    assert [each.text for each in points(summary) if each.written_by == "model"] == [text]
    assert [each.fact for each in points(summary)] == [each.fact for each in points(draft)]


@pytest.mark.parametrize(
    ("label", "text", "objection"),
    [
        ("health", "It is thoroughly tested.", "thoroughly tested"),
        ("health", "It has 9,000 lines of product code.", "It gives 9,000"),
        ("risk1", "The key is in billing.py.", "It names billing.py"),
        ("risk2", "There are no known vulnerabilities here.", "the audit found 1"),
        ("health", "{", "no whole sentence"),
        ("health", "Sorry, I cannot help with that request.", "refusal"),
        ("risk2", "This caused an outage in the spring.", "past events"),
        ("step1", "Set aside 40 hours for it.", "no such figure"),
    ],
)
def test_false_words_are_struck_and_the_rules_words_stay(label, text, objection):
    told = points(reworded(**{label: text}))
    [struck] = [each for each in told if each.struck_text]
    assert struck.struck_text == text != struck.text and objection in struck.objection
    assert {each.written_by for each in told} == {"rules"}


@pytest.mark.parametrize(
    "trouble",
    [
        e.red_flags(secrets=[e.secret("backend/.env")]),
        e.build(e.BACKEND, start=e.stage("fails", "project")),
        e.build(e.FRONTEND, install=e.stage("fails", "project")),
        e.suite(e.BACKEND, planted_test="passed"),
    ],
    ids=["secret", "no start", "no install", "suite cannot fail"],
)
def test_no_model_can_soothe_after_a_red_flag_or_a_dead_application(trouble):
    soothing = dict.fromkeys(("health", "risk1", "step1"), "This is routine, and nothing to lose sleep over.")
    assert reworded(e.shop(trouble), **soothing) == e.assessed(e.shop(trouble)).summary


def test_with_no_answer_the_rules_summary_stands():
    with chatting(lambda _: Ending("", "blocked")) as (chat, _):
        assert e.assessed(UNTESTED, chat=chat).summary == e.assessed(UNTESTED).summary
