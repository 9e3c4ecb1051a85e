from tests import evidence as e
from tests.report.samples import troubled_shop, unrun_library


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
