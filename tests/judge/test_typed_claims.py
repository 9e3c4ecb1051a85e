"""The rubric's claims are checked by what they state, and never by their words."""

import pytest

from tests import evidence as e
from tests.judge.test_any_evidence import any_evidence
from tests.judge.test_verifier import EVIDENCE
from vetrepo import judge
from vetrepo.judge.verifier import objection
from vetrepo.judge.verifier.metrics import metrics
from vetrepo.records.assessment import Claim
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.running import PartRole, Stage


def with_claims(judgement, change):
    dimensions = [it.model_copy(update={"claims": tuple(map(change, it.claims))}) for it in judgement.dimensions]
    return judgement.model_copy(update={"dimensions": tuple(dimensions)})


@pytest.mark.parametrize("text", ["", "All 9,999 tests pass, it has no tests, and billing.py does not install."])
def test_rewording_every_claim_changes_no_score(text):
    for seed in range(30):
        judgement = e.judged(evidence := any_evidence(seed))
        reworded = with_claims(judgement, lambda claim: claim.model_copy(update={"text": text}))
        assert judge.verify(reworded, evidence)[0] == reworded, seed


def false(value):
    if value is None or isinstance(value, bool):
        return not value
    return value + type(value)({str: "x", tuple: ("x",)}.get(type(value), 1))


def test_any_one_false_value_strikes_its_claim():
    forgeries = set()
    for seed in range(60):
        evidence = {item.id: item for item in any_evidence(seed)}
        for claim in (claim for each in e.judged(list(evidence.values())).dimensions for claim in each.claims):
            for stated in claim.statements:
                forged = stated.model_copy(update={"value": false(stated.value)})
                statements = tuple(forged if each is stated else each for each in claim.statements)
                assert objection(claim.model_copy(update={"statements": statements}), evidence), (seed, forged)
                forgeries.add(stated.metric)
    assert len(forgeries) > 40


def test_claims_hold_after_saving():
    for seed in range(20):
        evidence = {item.id: item for item in any_evidence(seed)}
        for claim in (claim for each in e.judged(list(evidence.values())).dimensions for claim in each.claims):
            assert objection(Claim.model_validate_json(claim.model_dump_json()), evidence) is None, seed


@pytest.mark.parametrize(
    ("statements", "reason"),
    [
        ({"tests_passing": 590}, "It gives 590 for tests that pass; the evidence has 585."),
        ({"has_tests": False}, "It gives no for “has tests”, but 585 tests were found."),
        ({"installs": True}, "It gives yes for “installs”, and cites no check_build evidence."),
        ({"elegance": 10}, "It states elegance, which is no metric."),
        ({}, "It takes credit, and says nothing that the evidence can confirm."),
    ],
)
def test_the_reason_says_what_was_measured(statements, reason):
    suite = e.suite(passed=585)
    stated = [{"metric": metric, "value": value, "evidence": [suite.id]} for metric, value in statements.items()]
    claim = Claim(text="585 tests pass.", kind="tests_pass", statements=stated, evidence=[suite.id], points=1)
    assert objection(claim, {suite.id: suite}) == reason


def test_every_metric_can_be_measured():
    """A misspelt field would pass for something that was not measured."""
    samples = [item for seed in range(60) for item in any_evidence(seed)] + list(EVIDENCE)
    audit = e.audit(undeclared=(), unused=())
    audit.data["parts"][0]["end_of_life"] = [{"days_since": 400}]
    unused = e.LIBRARY.model_copy(update={"role": PartRole.UNUSED_LIBRARY})
    served = e.build(start=Stage(status="passes", summary="", by="request"))
    samples += [audit, served, e.dependencies(unused), e.history(orphaned_percent=9), e.use()]
    samples.append(e.record(InventoryFacts()))
    never = [
        name
        for name, metric in metrics().items()
        if all(metric.value(item.data) is None for item in samples if item.tool in metric.tools)
    ]
    assert never == ["beyond_any_tool"]
