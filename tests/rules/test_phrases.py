import pytest

from vetrepo.rules.phrases import ago, agreeing, listed


@pytest.mark.parametrize(
    ("plural", "singular"),
    [
        ("need a network", "needs a network"),
        ("use an expired certificate", "uses an expired certificate"),
        ("fail with: KeyError", "fails with: KeyError"),
        ("hang", "hangs"),
        ("crash", "crashes"),
        ("cannot load", "cannot load"),
        ("are blocked", "is blocked"),
    ],
)
def test_a_verb_phrase_agrees_with_its_number(plural, singular):
    assert (agreeing(1, plural), agreeing(4, plural), agreeing(0, plural)) == (singular, plural, plural)


@pytest.mark.parametrize(
    ("items", "words"),
    [("", ""), ("a", "a"), ("ab", "a and b"), ("abcd", "a, b, c and d"), ("abcde", "a, b, c and 2 more")],
)
def test_a_list_reads_as_prose(items, words):
    assert listed(items) == words


@pytest.mark.parametrize(
    ("days", "words"),
    [(-2, "today"), (1, "1 day ago"), (200, "7 months ago"), (731, "2 years ago"), (1280, "3.5 years ago")],
)
def test_an_age_is_given_in_a_fitting_unit(days, words):
    assert ago(days) == words
