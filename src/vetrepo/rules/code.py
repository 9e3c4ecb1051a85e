"""The measures of the code that the checks and the rubric must agree on."""

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.code import RiskLevel

RISKY = (RiskLevel.CRITICAL, RiskLevel.HIGH)
MUCH_RISKY_PERCENT = 25
MANY_BOASTS = 3  # fewer may be a README that fell behind the code


def risky_percent(code: ArchitectureFacts) -> float:
    """Of the lines in product functions."""
    return sum(code.percent_by_risk.get(level, 0) for level in RISKY)


def plain_lines(code: ArchitectureFacts) -> int:
    """Of product code. Size and density go by these, so that adding tangled code cannot pay."""
    return max(0, code.product_lines - code.risky_lines)
