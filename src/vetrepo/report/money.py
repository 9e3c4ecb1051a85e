"""The user's day rate: read as people write it, and applied to a range of days."""

import re

from vetrepo.errors import InputError
from vetrepo.records.decision import DayRate

_CURRENCY = r"[A-Za-z]{3}|[A-Za-z]{0,2}[$€£¥₹₩₪₺₽]|zł|kr"
# `1,200`, `1.200`, `1 200` and `1'200` are all twelve hundred: nobody states a rate to a thousandth.
_RATE = re.compile(
    rf"({_CURRENCY})? ?([0-9]{{1,3}}(?:[., '’][0-9]{{3}}){{1,2}}|[0-9]{{1,9}})(?:[.,]([0-9]{{1,2}}))? ?({_CURRENCY})?"
)


def read_day_rate(given: str | float | None) -> DayRate | None:
    """From `600`, `€600`, `1,200 USD` and their like. Raises `InputError`."""
    if given is None:
        return None
    found = _RATE.fullmatch(" ".join(given.split()) if isinstance(given, str) else f"{given:.2f}")
    if found and (amount := float(f"{re.sub(r'[^0-9]', '', found[2])}.{found[3] or 0}")):
        currency = found[1] or found[4] or ""
        return DayRate(amount=amount, currency=currency.upper() if len(currency) == 3 else currency)
    raise InputError(f"--day-rate is {given!r}. Give what a developer costs for a day, such as 600 or '600 EUR'.")


def money(rate: DayRate, low_days: float, high_days: float | None = None) -> str:
    """`€300 to €1,800`, `300 to 1,800 EUR`."""
    before = rate.currency if rate.currency and not rate.currency.isalpha() else ""
    amounts = (f"{before}{rate.amount * days:,.0f}" for days in (low_days, high_days) if days is not None)
    return f"{' to '.join(dict.fromkeys(amounts))} {'' if before else rate.currency}".strip()
