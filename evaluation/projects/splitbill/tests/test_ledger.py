import pytest

from splitbill import Expense, Payment, balances, settle

BOTH = {"Ana": 1, "Bo": 1}


def test_the_payer_is_owed_the_others_shares():
    assert balances([Expense("Ana", 1000, BOTH)]) == {"Ana": 500, "Bo": -500}


def test_those_who_are_even_are_left_out():
    assert balances([Expense("Ana", 1000, BOTH), Expense("Bo", 1000, BOTH)]) == {}


def test_the_largest_debt_is_paid_first():
    assert settle({"Ana": 700, "Bo": -200, "Cy": -500}) == [Payment("Cy", "Ana", 500), Payment("Bo", "Ana", 200)]


def test_one_debt_can_go_to_two_people():
    assert settle({"Ana": 300, "Bo": 100, "Cy": -400}) == [Payment("Cy", "Ana", 300), Payment("Cy", "Bo", 100)]


def test_nothing_is_paid_when_all_are_even():
    assert settle({}) == []


def test_balances_must_add_up():
    with pytest.raises(ValueError, match="add up"):
        settle({"Ana": 1})
