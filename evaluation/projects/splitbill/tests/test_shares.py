import pytest

from splitbill import divide


def test_shares_follow_the_weights():
    assert divide(900, {"Ana": 2, "Bo": 1}) == {"Ana": 600, "Bo": 300}


def test_a_spare_cent_goes_to_the_first_name():
    assert divide(100, {"Cy": 1, "Bo": 1, "Ana": 1}) == {"Ana": 34, "Bo": 33, "Cy": 33}


def test_a_spare_cent_goes_to_whoever_lost_most():
    assert divide(10, {"Ana": 1, "Bo": 2}) == {"Ana": 3, "Bo": 7}


@pytest.mark.parametrize("cents", [0, 1, 2, 99, 1001])
def test_no_cent_is_lost(cents):
    assert sum(divide(cents, {"Ana": 3, "Bo": 2, "Cy": 2}).values()) == cents


@pytest.mark.parametrize("weights", [{}, {"Ana": 0}, {"Ana": 2, "Bo": -1}])
def test_weights_must_be_positive(weights):
    with pytest.raises(ValueError, match="weight"):
        divide(100, weights)


def test_a_negative_amount_is_refused():
    with pytest.raises(ValueError, match="negative"):
        divide(-1, {"Ana": 1})
