from hypothesis import example, given
from hypothesis import strategies as st

from vetrepo.code.formulas import file_index, function_index, health, risk_score
from vetrepo.code.index import risk_level
from vetrepo.records.code import RiskLevel

counts = st.integers(1, 100_000)
small = st.integers(1, 100)
indices = st.floats(0, 100)


@given(counts, counts, indices)
def test_risk_stays_on_its_scale(complexity, nloc, index):
    assert 0 <= risk_score(complexity, nloc, index) <= 100


@given(small, small, indices, small)
def test_risk_rises_with_each_of_its_parts(complexity, nloc, index, step):
    risk = risk_score(complexity, nloc, index)
    assert risk_score(complexity + step, nloc, index) >= risk
    assert risk_score(complexity, nloc + step, index) >= risk
    assert risk_score(complexity, nloc, max(index - step, 0)) >= risk


@given(st.integers(1, 5), st.integers(1, 30), indices)
@example(5, 30, 0)
def test_a_short_simple_function_is_never_above_moderate(complexity, nloc, index):
    assert risk_level(risk_score(complexity, nloc, index)) in (RiskLevel.LOW, RiskLevel.MODERATE)


@given(st.integers(26, 1000), counts, indices)
@example(26, 1, 100)
def test_a_function_of_complexity_over_25_is_never_below_high(complexity, nloc, index):
    assert risk_level(risk_score(complexity, nloc, index)) in (RiskLevel.HIGH, RiskLevel.CRITICAL)


def test_the_bands_start_at_25_50_and_80():
    levels = [risk_level(score) for score in (24.9, 25, 49.9, 50, 79.9, 80)]
    assert levels == ["Low", "Moderate", "Moderate", "High", "High", "Critical"]


def test_worked_examples():
    assert function_index(volume=1000, complexity=10, nloc=30) == 45.4
    assert risk_score(complexity=10, nloc=30, maintainability=45.4) == 47.2
    assert health(nloc=500, cognitive_complexity=100) == 5.5


@given(st.integers(0, 100_000), counts, st.integers(0, 100_000), st.integers(0, 100_000))
def test_a_files_scores_stay_on_their_scales(operations, complexity, nloc, comment_lines):
    assert 0 <= file_index(operations, complexity, nloc, comment_lines) <= 100
    assert 1 <= health(nloc, complexity) <= 10


def test_a_trivial_function_is_not_charged_for_the_file_around_it(functions):
    trivial = "def name(self):\n    return self._name\n"
    tangle = "def tangle(a):\n" + "    if a > 1: a -= 1\n" * 300
    found = functions("a.py", trivial + tangle)
    assert found["name"] == functions("a.py", trivial)["name"]
    assert found["name"].risk < 25 < 80 < found["tangle"].risk
