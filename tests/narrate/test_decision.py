import pytest

from tests import evidence as e
from tests.report.samples import troubled_shop, unrun_library
from vetrepo.checks import all_checks, find
from vetrepo.narrate.decision import decision
from vetrepo.narrate.decision.repairs import days, total
from vetrepo.narrate.decision.units import UNITS
from vetrepo.records.evidence import Evidence
from vetrepo.records.review import ReviewFacts, Sighting


def repairs_of(*evidence, of=e.library):
    return {repair.title: repair for repair in e.assessed(of(*evidence)).decision.repairs}


def test_checks_that_share_a_job_agree_on_it_and_count_it_in_a_known_unit():
    jobs = {check.repair for check in all_checks().values() if check.repair}
    assert len({job.title for job in jobs}) == len(jobs)
    assert {job.per for job in jobs} <= {None, *UNITS}


def test_a_finding_of_another_release_still_gets_a_repair():
    evidence = e.library(e.history(bus_factor=1))
    [finding] = find(evidence)
    renamed = finding.model_copy(update={"rule": "import-cycle"})
    [repair] = decision(evidence, [renamed], e.judged(evidence).score).repairs
    assert (repair.title, repair.rules) == ("Clear up the smaller findings", ("import-cycle",))


def test_red_flags_come_before_the_deal_and_every_finding_is_answered_once():
    assessment = troubled_shop()
    repairs, phases = assessment.decision.repairs, ["before", "soon", "later"]
    flagged = {finding.rule for finding in assessment.findings if finding.red_flag}
    assert {repair.phase for repair in repairs if flagged & set(repair.rules)} == {"before"}
    assert [repair.phase for repair in repairs] == sorted((repair.phase for repair in repairs), key=phases.index)
    answered = sorted(rule for repair in repairs for rule in repair.rules)
    assert answered == sorted({finding.rule for finding in assessment.findings} - {"bulk-upload"})
    assert all(0 < repair.low_days < repair.high_days for repair in repairs)


def test_effort_follows_the_size_of_the_work_and_shows_its_sum():
    none, some = repairs_of(of=e.shop)["Write tests"], repairs_of(e.strength(coverage=40))["Write tests"]
    assert none.method == "1,200 lines to cover, at 1.5 to 4 days for each 1,000."
    assert (none.low_days, none.high_days, none.phase) == (2, 5, "soon")
    assert (some.low_days, some.high_days) == (0.75, 2)


def test_the_reviews_slight_findings_share_one_job_and_do_not_swell_a_grave_one():
    kinds = ("sql-injection", "shell-injection", "float-money")
    seen = [Sighting(kind=it, location=e.SOMEWHERE, severity="high" if it == kinds[0] else "low") for it in kinds]
    review = ReviewFacts(
        name="shop", shape="service", files_read=1, files=1, counts=dict.fromkeys(kinds, 1), sightings=seen
    )
    evidence = Evidence(
        id=review.TOOL, tool=review.TOOL, status="problem", summary="", data=review.model_dump(mode="json")
    )
    repairs = e.assessed([*e.library(), evidence]).decision.repairs
    assert [(repair.phase, repair.rules) for repair in repairs] == [("before", kinds[:1]), ("later", kinds[1:])]


def test_one_key_that_two_checks_see_is_one_finding_and_one_job():
    secret = e.secret()
    seen = e.sighting("hardcoded-secret", "", location=secret.location)
    assessment = e.assessed(e.library(e.red_flags(secrets=[secret]), e.review(seen)))
    assert [it.rule for it in assessment.findings] == ["committed-secret"]
    assert [it.title for it in assessment.decision.repairs] == ["Replace the exposed secrets"]


def test_what_was_not_measured_calls_for_a_question_and_no_repair():
    decided = unrun_library().decision
    assert decided.repairs == () and "We have not seen it run." in decided.first_week[0].tasks[1].text
    assert "Can we see a recent run of the tests?" in [query.question for query in decided.questions]


def test_the_first_day_deals_with_a_secret_and_names_what_it_takes_to_run():
    first, *others = troubled_shop().decision.first_week
    tasks = " ".join(task.text for task in first.tasks)
    assert len(others) == 4
    assert tasks.index("Revoke it") < tasks.index("a MongoDB server") < tasks.index("why it does not start")


def test_a_candidate_is_asked_other_questions_than_a_seller():
    evidence = e.shop(e.history(idle_days=939))
    seller, candidate = (
        " ".join(query.question for query in e.assessed(evidence, reader=reader).decision.questions)
        for reader in ("buyer", "hiring")
    )
    assert "What broke last" in seller and "still in use" in seller
    assert "what would you test first" in candidate and "still in use" not in candidate


@pytest.mark.parametrize(("low", "high", "words"), [(0.25, 1, "¼ to 1 day"), (1.5, 1200, "1½ to 1,200 days")])
def test_days_read_as_people_say_them(low, high, words):
    assert days(low, high) == words


def test_a_total_feigns_no_precision():
    [repair, *_] = troubled_shop().decision.repairs
    assert total([repair.model_copy(update={"low_days": 1.25, "high_days": 2.5})] * 3, rough=True) == (3, 8)
