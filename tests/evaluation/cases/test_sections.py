import pytest

from vetrepo.evaluation.cases.sections import answer
from vetrepo.records.brief import SECTIONS, Brief, Point, Section, Track


def brief_of(track):
    return Brief(track=track, sections={name: Section.of([Point(text=name)]) for name in SECTIONS[track]})


@pytest.mark.parametrize(
    ("track", "name", "given"),
    [
        ("diagnose", "Executive Summary", "project_summary"),
        ("diagnose", "prioritized_actions", "recommendations"),
        ("diagnose", "incomplete_features", "what_is_broken"),
        ("diagnose", "inferred_intent", "original_intent"),
        ("diagnose", "miscellany", "what_is_broken"),
        ("intent", "readme_vs_code", "drift_analysis"),
        ("plan", "next_steps", "scaling_plan"),
        ("plan", "target_architecture", "scaling_plan"),
        ("plan", "phased_roadmap", "migration_steps"),
        ("plan", "risks", "bottlenecks"),
    ],
)
def test_a_section_is_answered_by_its_name(track, name, given):
    assert answer([*SECTIONS[Track(track)], name], Track(track), brief_of)[name].points == (Point(text=given),)


def test_findings_that_no_section_asks_for_are_still_given():
    sections = answer(["goal", "timeline", "next_steps"], Track.INTENT, brief_of)
    assert sections["timeline"].content == "1. drift_analysis []\n2. current_state []"
