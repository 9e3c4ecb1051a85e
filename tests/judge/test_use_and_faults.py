import pytest

from tests.evidence import (
    BACKEND,
    FRONTEND,
    LIBRARY,
    architecture,
    assessed,
    build,
    judged,
    library,
    lint,
    red_flags,
    review,
    secret,
    served,
    shop,
    sighting,
    stage,
    untried_build,
    use,
)
from vetrepo import checks
from vetrepo.judge.arithmetic import add_up
from vetrepo.records.assessment import Claim, Dimension, Reader
from vetrepo.records.journey import Journey, Request
from vetrepo.records.running import PartRole
from vetrepo.records.use import Refutation

JOURNEY = Journey(steps=[Request(method="PUT", path="/orders/1", who="Ben")])
APPLICATION = LIBRARY.model_copy(update={"role": PartRole.APPLICATION})


def score(evidence):
    return judged(evidence).score


def ownership(evidence):
    return next((it for it in checks.find(evidence) if it.rule == "no-ownership-check"), None)


def test_what_works_counts_and_what_is_broken_costs_in_proportion():
    scores = [score(served(use(works=14 - broken, broken=broken))).value for broken in (0, 1, 4, 8)]
    assert scores[0] > score(served()).value
    assert scores == sorted(set(scores), reverse=True)


def test_an_application_whose_operations_nearly_all_fail_is_not_working():
    saved = assessed(served(use(works=1, broken=6, pages=0)))
    assert (saved.score.value, saved.use.outcome, saved.decision.advice) == (2, "broken", "stop")
    assert saved.verdict.sentence.startswith("The application does not work.")
    assert not saved.verification.corrections


def test_what_is_blocked_neither_earns_nor_costs_and_names_its_service():
    saved = assessed(served(use(works=0, pages=1, blocked=200)))
    assert saved.score.value == score(served()).value
    assert "200 pages and operations: They need Stripe." in saved.verdict.not_checked


def test_running_out_of_time_widens_the_range():
    assert score(served(use(out_of_time=True))).low < score(served(use())).low


def test_the_first_sentence_says_what_works():
    saved = assessed(served(use(works=21, broken=3, pages=7)))
    assert "We used it: 21 of 24 operations and 7 of 7 pages work." in saved.verdict.sentence
    assert saved.use.outcome == "partly"


def test_a_library_has_nothing_to_use():
    assert assessed(library()).use is None


def test_a_run_confirms_what_reading_suspects():
    found = ownership(served(review(sighting()), use(sighting(journey=JOURNEY, location=None))))
    assert (found.proof, found.red_flag, found.journeys) == ("reproduced", True, (JOURNEY,))
    assert [it.path for it in found.locations] == ["shop/cart.py"]


def test_a_run_withdraws_only_what_it_disproves():
    refuted = use(refuted=[Refutation(kind="no-ownership-check", about="PUT /orders/{id}")])
    assert ownership(served(review(sighting()), refuted)) is None
    found = ownership(served(review(sighting(), sighting(about="DELETE /orders/{id}")), refuted))
    assert (found.proof, found.red_flag) == ("read", False)
    assert "DELETE" in found.message
    assert "PUT" not in found.message


def test_one_finding_names_each_route_and_tells_what_was_seen_from_what_was_read():
    shown = use(sighting(journey=JOURNEY), sighting(about="GET /orders/{id}", journey=JOURNEY))
    message = ownership(served(review(sighting(about="DELETE /orders/{id}")), shown)).message
    assert message.endswith("We saw the same in `GET /orders/{id}`. Reading finds the same in `DELETE /orders/{id}`.")


def test_a_fault_costs_by_its_severity_and_its_proof():
    kind = "sql-injection"
    ladder = [
        served(use()),
        served(use(), review(sighting(kind, severity="high"))),
        served(use(sighting(kind, severity="high"))),
        served(use(sighting(kind, severity="critical"))),
    ]
    scores = [assessed(it).score.value for it in ladder]
    assert scores == sorted(set(scores), reverse=True)


def test_faults_still_tell_projects_apart_under_a_cap():
    kinds = ["missing-endpoint", "sql-injection", "shell-injection", "path-traversal"]
    flagged = red_flags(secrets=[secret()])
    scores = [
        score(served(flagged, review(*(sighting(it, severity="critical") for it in kinds[:n])))) for n in (0, 1, 4)
    ]
    assert 4 == scores[0].value > scores[1].value > scores[2].value > 1


def test_under_one_cap_a_fault_leaves_more_of_what_is_better_built():
    def scored(value):
        flag = Claim(text="", evidence=(), cap=4, penalty=1.5)
        return add_up(
            [Dimension(name="Code", value=value, low=value, high=value, weight=1, claims=(flag,))]
        ).score.value

    assert [scored(it) for it in (4, 5, 8)] == [3.0, 3.3, 3.7]


def test_writing_tests_promises_no_sound_score_to_an_application_that_leaks():
    first = assessed(served(use(), review(sighting()))).improvements[0]
    assert first.score < 6.5


def test_untested_projects_differ_by_how_tangled_they_are():
    shares = [{"Critical": it, "High": 0, "Moderate": 0, "Low": 100 - it} for it in (20, 40, 60)]
    scores = [score(shop(architecture(percent_by_risk=it, test_lines=0))).value for it in shares]
    assert scores == sorted(set(scores), reverse=True)


@pytest.mark.parametrize("lines", [30, 90, 600, 5000])
def test_adding_tangled_code_never_raises_a_dimension(lines):
    def dimensions(added):
        total = lines + added
        shares = {"Critical": 100 * added / total, "High": 0, "Moderate": 0, "Low": 100 * lines / total}
        code = architecture(
            product_lines=total, risky_lines=added, percent_by_risk=shares, duplicated_percent=10 * lines / total
        )
        return [it.value for it in judged(library(code, lint(findings=lines // 60, lines=total))).dimensions]

    for added in (40, 200, 3000):
        assert all(after <= before for before, after in zip(dimensions(0), dimensions(added), strict=True))


@pytest.mark.parametrize(
    ("evidence", "advice"),
    [
        (library(), "proceed"),
        (served(use(), review(sighting("sql-injection", severity="critical"))), "renegotiate"),
        (served(use(sighting(severity="critical"), sighting("sql-injection", severity="critical"))), "stop"),
        (shop(untried_build(FRONTEND), untried_build(BACKEND)), "undecided"),
        (library(build(APPLICATION, start=stage("could_not_determine", "unknown"))), "undecided"),
        (library(build(install=stage("fails", "project"))), "renegotiate"),
    ],
)
def test_the_advice_comes_with_the_facts_that_decide_it(evidence, advice):
    decision = assessed(evidence).decision
    assert decision.advice == advice
    assert 1 <= len(decision.reasons) <= 3
    assert decision.conditions or advice == "proceed"


def test_a_hiring_lead_gets_no_advice():
    assert assessed(library(), reader=Reader.HIRING).decision.advice is None


def test_a_product_that_is_not_what_it_seems_is_fragile_whatever_its_tests():
    assert score(library(review(sighting("fake-success")))).value < 4 < score(library(review())).value


def test_a_finding_tells_of_each_kind_of_thing_that_can_be_done():
    other = sighting(about="GET /invoices", subject="GET /invoices", detail="read anyone's `invoices` records")
    message = ownership(served(review(sighting(), other))).message
    assert message.endswith("They can also read anyone's `invoices` records (`GET /invoices`).")
