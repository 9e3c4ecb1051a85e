import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.portfolio.entries import entry
from vetrepo.portfolio.ranking import Ranking
from vetrepo.portfolio.sheets import as_csv
from vetrepo.records.assessment import Score
from vetrepo.records.portfolio import Entry

RANGES = st.lists(st.lists(st.integers(10, 100), min_size=3, max_size=3).map(sorted), max_size=9)


def test_overlapping_ranges_are_ties_even_in_a_chain():
    ranking = Ranking.of([entry("d", 2, 2, 2), entry("b", 7, 7.5, 8), entry("a", 8, 8.5, 9), entry("c", 6, 6.5, 7.2)])
    assert [(each.entry.name, each.place, each.tied_with) for each in ranking.placings] == [
        ("a", "1–2", "b"),
        ("b", "1–3", "a and c"),
        ("c", "2–3", "b"),
        ("d", "4", ""),
    ]
    assert ranking.headline == "a and b are tied for first: their ranges overlap."
    assert Ranking.of([entry("d", 2, 2, 2), entry("a", 8, 8.5, 9)]).headline.startswith("a is clearly first")


@given(RANGES)
def test_a_place_spans_exactly_the_overlaps_whatever_the_lists_order(ranges):
    entries = [entry(str(at), *(each / 10 for each in three)) for at, three in enumerate(ranges)]
    placings = Ranking.of(entries).placings
    assert placings == Ranking.of(entries[::-1]).placings
    for position, each in enumerate(placings, 1):
        overlapping = [it for it in placings if it.score.low <= each.score.high and each.score.low <= it.score.high]
        assert each.ties == len(overlapping) - 1
        assert each.best <= position <= each.worst


def test_a_models_scores_count_only_if_it_judged_everyone():
    def judged(name, rubric, model):
        return entry(name, *[rubric] * 3, model="local:m", model_score=Score(low=model, value=model, high=model))

    both = [judged("a", 7, 6), judged("b", 6.5, 7.5)]
    assert [(each.entry.name, each.score.value) for each in Ranking.of(both).placings] == [("b", 7.5), ("a", 6)]
    mixed = Ranking.of([*both, entry("c", 5, 5, 5, model="local:m")])
    assert [each.score.value for each in mixed.placings] == [7, 6.5, 5]
    assert mixed.scorer == "the rubric" and "No one model judged them all" in mixed.notes[0]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "a;=1", "a\n=1", '"=1'])
def test_no_cell_becomes_a_formula(text):
    entries = [entry(text, 5, 6, 7, sentence=text, red_flags=(text,)), entry("b", 5, 6, 7)]
    sheet = as_csv(Ranking.of([*entries, Entry(name=text, target=text, ref=text, problem=text)]))
    assert [row["score"] for row in csv.DictReader(io.StringIO(sheet))] == ["6.0", "6.0", ""]
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(sheet), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*[=+@-]", cell)]
