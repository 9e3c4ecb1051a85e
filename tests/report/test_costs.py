import pytest

from vetrepo.errors import InputError
from vetrepo.report.costs import money, read_day_rate


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("600", "300 to 1,200"),
        (600, "300 to 1,200"),
        (599.999, "300 to 1,200"),
        (" €600 ", "€300 to €1,200"),
        ("600 €", "€300 to €1,200"),
        ("US$1,200.00", "US$600 to US$2,400"),
        ("1.200,00 eur", "600 to 2,400 EUR"),
        ("CHF 1'200", "600 to 2,400 CHF"),
        ("1\u00a0200 kr", "600 to 2,400 kr"),
    ],
)
def test_a_rate_is_read_as_people_write_it(given, shown):
    assert money(read_day_rate(given), 0.5, 2) == shown


@pytest.mark.parametrize("given", ["", "0", "-600", "lots", "nan", float("inf"), "1e9", "9" * 30, "<b>600"])
def test_anything_else_is_refused(given):
    with pytest.raises(InputError, match="such as 600"):
        read_day_rate(given)
