import pytest

from vetrepo.english.numbers import Kind, read_numbers


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Nine Hundred", [900]),
        ("two thousand nine hundred and thirteen", [2913]),
        ("twelve hundred, two hundred thousand, a thousand and one", [1200, 200_000, 1001]),
        ("between one hundred and two hundred", [100, 200]),
        ("one and a half thousand, half a million, 2 million", [1500, 500_000, 2_000_000]),
        ("ninety-nine point nine; one point two five million", [99.9, 1_250_000]),
        ("a dozen, half a dozen, 3 dozen", [12, 6, 36]),
        ("1.2k, 1,200.5, ٩٠٠, ९००, ９００", [1200, 1200.5, 900, 900, 900]),
        ("three quarters of it, half the rest, ¾, nine in ten", [75, 50, 75, 90]),
        ("often, someone, v1.2, utf8, per thousand, cut it in half, double-check", []),
    ],
)
def test_values(text, values):
    assert [number.value for number in read_numbers(text)] == pytest.approx(values)


@pytest.mark.parametrize("text", ["九百", "Ⅸ", "⁹⁰⁰", "9e2", "1.200.000", "2.5x"])
def test_a_numeral_that_cannot_be_read_is_not_passed_over(text):
    assert [(number.kind, number.written) for number in read_numbers(f"all {text} tests")] == [(Kind.UNKNOWN, text)]
