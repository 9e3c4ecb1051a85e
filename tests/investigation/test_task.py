"""Take-homes are ranked on the requirements that they meet, before their scores."""

import csv
import io

from tests.portfolio.entries import entry
from vetrepo.portfolio.ranking import Ranking
from vetrepo.portfolio.sheets import as_csv

TIDY = entry("tidy", 9, 9, 9, requirements=("met", "not_met", "not_met"))
WORKING = entry("working", 5, 5, 5, requirements=("met", "met", "not_met"))


def test_meeting_more_of_the_assignment_beats_a_higher_score():
    ranking = Ranking.of([TIDY, WORKING])
    assert ranking.headline == "working is clearly first: it meets 2 of 3 requirements."
    assert [it["requirements_met"] for it in csv.DictReader(io.StringIO(as_csv(ranking)))] == ["2", "1"]


def test_a_requirement_that_was_not_checked_earns_nothing_and_leaves_a_tie():
    unsure = entry("unsure", 9, 9, 9, requirements=("met", "not_checked", "not_met"))
    placed = [(it.entry.name, it.place) for it in Ranking.of([unsure, WORKING]).placings]
    assert placed == [("working", "1–2"), ("unsure", "1–2")]
