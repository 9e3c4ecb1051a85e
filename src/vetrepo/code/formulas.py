"""From counts to scores. The same in every language; docs/scan.md gives the reasoning."""

from collections.abc import Iterable
from math import exp2, log


def maintainability_index(volume: float, complexity: int, nloc: int) -> float:
    """Oman and Hagemeister's index, scaled to 0–100. It leaves out their bonus for comments."""
    raw = 171 - 5.2 * log(volume or 1) - 0.23 * complexity - 16.2 * log(nloc or 1)
    return round(raw / 1.71, 1) if raw > 0 else 0.0


def risk_score(complexity: int, nloc: int, maintainability: float) -> float:
    """0–100. Each unit of load halves the distance to 100: 16 branches, or 120 lines, are one unit."""
    load = (complexity - 1) / 16 + nloc / 120 + (100 - maintainability) / 500
    return round(100 - 100 * exp2(-load), 1)


def health(nloc: int, cognitive: Iterable[int]) -> float:
    """1–10."""
    load = nloc / 1000 + sum(cognitive) / 200
    return round(1 + 9 * exp2(-load), 2)
