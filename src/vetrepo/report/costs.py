"""What repairs would cost: in days, and in money at the rate that the user gave."""

import re
from collections.abc import Sequence

from vetrepo.errors import InputError
from vetrepo.narrate.decision.repairs import days, phase_name, total
from vetrepo.records.assessment import Assessment
from vetrepo.records.decision import DayRate, Phase, Repair
from vetrepo.rules.results import Results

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


def cost_of(repairs: Sequence[Repair], rate: DayRate | None, *, rough: bool = False) -> tuple[str, str]:
    """The time, and the money if there is a rate."""
    span = total(repairs, rough=rough)
    return days(*span), money(rate, *span) if rate else ""


def overall(assessment: Assessment, results: Results) -> str:
    """A few words on all repairs, or nothing."""
    if not (decision := assessment.decision) or not decision.repairs:
        return ""

    def told(repairs: Sequence[Repair], *, rough: bool = False) -> str:
        time, price = cost_of(repairs, decision.day_rate, rough=rough)
        return f"{time} ({price})" if price else time

    urgent = [it for it in decision.repairs if it.phase is Phase.BEFORE]
    phase = phase_name(Phase.BEFORE, assessment.run.reader)
    first = f"{phase}: {told(urgent) if urgent else 'nothing in what was checked'}."
    unseen = "" if results.only_libraries else " What was not checked may add to that."
    unseen = unseen if assessment.run.sandbox else " It was not run, so there may be more."
    return f"Roughly {told(decision.repairs, rough=True)} of one developer's work. {first}{unseen}"
