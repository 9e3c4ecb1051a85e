"""From counts to scores. The same in every language; docs/scan.md gives the reasoning."""

from math import exp2, log, log2, radians, sin, sqrt


def function_index(volume: float, complexity: int, nloc: int) -> float:
    """The maintainability index, 0–100. It has no bonus for comments, since prose must not lower a risk."""
    return _scaled(_index(volume, complexity, nloc))


def file_index(operations: int, complexity: int, nloc: int, comment_lines: int) -> float:
    """The maintainability index in radon's form, 0–100: only computation has volume, and comments earn a bonus."""
    if not operations or not nloc:
        return 100.0
    volume = 3 * operations * log2(2 * operations + 1)  # each taken as an operator and two operands
    bonus = 50 * sin(sqrt(2.46 * radians(100 * comment_lines / nloc)))
    return _scaled(_index(volume, complexity, nloc) + max(bonus, 0))


def risk_score(complexity: int, nloc: int, maintainability: float) -> float:
    """0–100. Each unit of load halves the distance to 100."""
    load = (complexity - 1) / 16 + nloc / 120 + (100 - maintainability) / 500
    return round(1000 - 1000 * exp2(-load)) / 10


def health(nloc: int, cognitive_complexity: int) -> float:
    """1–10. Each unit of load halves the distance to 1."""
    load = nloc / 1000 + cognitive_complexity / 200
    return round(1 + 9 * exp2(-load), 2)


def _index(volume: float, complexity: int, nloc: int) -> float:
    return 171 - 5.2 * log(volume or 1) - 0.23 * complexity - 16.2 * log(nloc)


def _scaled(index: float) -> float:
    return 0.0 if index < 0 else 100.0 if index > 171 else round(index / 0.171) / 10
