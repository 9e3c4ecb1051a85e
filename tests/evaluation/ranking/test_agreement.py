import pytest

from vetrepo.evaluation.ranking.agreement import Agreement, Scored, agreement, interval, mean_error

REFERENCE = [9, 9, 6, 4, 2, 3]


def against(scores):
    return list(map(Scored, REFERENCE, scores))


@pytest.mark.parametrize("scores", [[9, 9, 5, 7, 2, 8], [5, 6, 5, 5, 3, 4]])
def test_the_references_ties_are_dropped_and_ours_are_wrong(scores):
    agreed = agreement(against(scores))
    assert (agreed, f"{agreed.share:.1%}") == (Agreement(11, 14), "78.6%")


def test_one_score_for_all_gets_nothing_right():
    assert agreement(against([5] * 6)).share == 0


def test_no_pair_gives_no_figure():
    assert agreement([Scored(5, 4), Scored(5, 6)]).share is None
    assert mean_error([]) is None


def test_errors_do_not_cancel():
    assert mean_error(against([9, 9, 5, 7, 2, 8])) == 1.5


def test_adversarial_pairs_are_those_with_one_or_both():
    cases = [Scored(9, 8), Scored(5, 4), Scored(2, 6, adversarial=True)]
    assert agreement(cases, only_with_adversarial=True) == Agreement(1, 2)


def test_the_interval_holds_the_figure_and_is_not_given_where_it_says_nothing():
    low, high = interval(against([9, 9, 5, 7, 2, 8]))
    assert low < 11 / 14 < high
    assert interval(against(REFERENCE)) is None
