"""Explanations, checked by the real Polygraph."""

from itertools import count

import pytest

from tests import evidence as e
from tests.llm.chatting import chatting, honest, model, soothing
from tests.llm.stand_ins import Refusal
from vetrepo.narrate.explanation import explanation_by_rules, facts_of
from vetrepo.narrate.model_explanations import explanations_by_model
from vetrepo.narrate.prose import paragraph
from vetrepo.polygraph import Polygraph
from vetrepo.records.trust import FunctionFacts
from vetrepo.settings import read_settings

CHECKOUT = facts_of(e.function("Cart.checkout"))


@pytest.fixture(scope="module")
def polygraph():
    return Polygraph(read_settings())


@pytest.fixture
def explained(polygraph):
    def explain(answer, functions=(CHECKOUT,)):
        with chatting(answer) as (chat, requests):
            return explanations_by_model(chat, polygraph, functions, lambda _: "def checkout(): ..."), requests

    return explain


@pytest.mark.parametrize(
    "figures",
    [
        {"risk_level": "Critical", "complexity": 41, "nloc": 150, "nesting": 6},
        {"risk_level": "Critical", "complexity": 3, "nloc": 400},
        {"risk_level": "High", "complexity": 14, "nloc": 33},
        {"risk_level": "High", "complexity": 12, "nloc": 40, "parameters": 9},
        {"risk_level": "Moderate", "complexity": 7, "nloc": 18},
        {"risk_level": "Low", "complexity": 1, "nloc": 2},
    ],
)
def test_rules_write_what_polygraph_would_trust_and_claim_no_trust(polygraph, figures):
    function = FunctionFacts(name="checkout", file="shop/cart.py", **figures)
    explanation = explanation_by_rules(function)
    assert (explanation.written_by, explanation.trust) == ("rules", None)
    report = polygraph.check(explanation.text, function)
    assert report.verdict == "TRUST", report.reason


def test_ten_functions_take_four_requests_and_each_text_is_checked_against_the_other_three(explained):
    functions = [facts_of(e.function(f"step_{letter}")) for letter in "abcdefghij"]
    explanations, requests = explained(model(), functions)
    assert len(requests) == 4
    for function, each in zip(functions, explanations, strict=True):
        assert (each.written_by, each.trust.verdict, each.rewritten) == ("model", "TRUST", False)
        assert function.name in each.text and each.trust.checks.consistency is not None


def test_an_eleventh_function_opens_another_request(explained):
    functions = [facts_of(e.function(f"step_{letter}")) for letter in "abcdefghijk"]
    explanations, requests = explained(model(), functions)
    assert sorted(len(request.fields) for request in requests) == [1] * 4 + [10] * 4
    assert all(each.function.name in each.text for each in explanations)


def test_a_flagged_text_is_rewritten_with_its_fault_in_hand(explained):
    turns = count()
    [each], [*_, again] = explained(model(explain=lambda it: honest(it) if next(turns) else soothing(it)))
    assert (each.written_by, each.rewritten, each.flagged) == ("model", True, None)
    assert "complexity of 2." in again.data["f1"]["rejected"] and again.data["f1"]["fault"]


@pytest.mark.parametrize("wrong", [soothing, lambda _: "Error 429: quota exceeded. Please try again later."])
def test_a_text_that_is_flagged_twice_stands_only_beside_the_rules(explained, wrong):
    [each], requests = explained(model(explain=wrong, rewrite=wrong))
    assert (each.text, each.written_by, each.trust) == (explanation_by_rules(CHECKOUT).text, "rules", None)
    assert (each.flagged.trust.verdict, each.rewritten, len(requests)) == ("FLAG", True, 5)


def test_a_quota_that_ends_after_one_request_leaves_consistency_unchecked(explained):
    turns = count()
    [each], _ = explained(lambda request: Refusal("day") if next(turns) else model()(request))
    assert (each.written_by, each.trust.checks.consistency) == ("model", None)


@pytest.mark.parametrize("answer", [lambda _: Refusal("key"), model(explain=lambda _: " ")])
def test_with_no_text_from_the_model_rules_explain(explained, answer):
    assert explained(answer)[0] == (explanation_by_rules(CHECKOUT),)


def test_a_sentence_that_was_stopped_in_the_middle_is_dropped():
    assert paragraph("Split cart.py.\nIt has 3.5 times the usual nu") == "Split cart.py."
