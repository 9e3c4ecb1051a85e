from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Severity
from vetrepo.records.code import RiskLevel
from vetrepo.records.record import Location
from vetrepo.rules.code import MUCH_RISKY_PERCENT, RISKY, risky_percent

TANGLED = 20  # paths: a function that is only long is no news


def find(code: ArchitectureFacts, _: About) -> Iterator[Hit]:
    risky = sorted((it for it in code.riskiest if it.risk_level in RISKY), key=lambda it: -it.complexity)
    count, percent = sum(code.functions_by_risk.get(level, 0) for level in RISKY), risky_percent(code)
    is_most = percent >= 2 * MUCH_RISKY_PERCENT
    if risky and count > 1 and (is_most or (percent >= MUCH_RISKY_PERCENT and risky[0].complexity > TANGLED)):
        name = risky[0].name.replace("(anonymous).", "").replace("(anonymous)", "a nameless one")
        places = (Location(path=it.file, line=it.start_line) for it in risky)
        yield Hit(places, Severity.MEDIUM if is_most else None, count=count, worst=risky[0], name=name)


def what_if(code: ArchitectureFacts, _: About) -> Changes:
    moderate = risky_percent(code) + code.percent_by_risk.get(RiskLevel.MODERATE, 0)
    return {"architecture": {"percent_by_risk": {RiskLevel.MODERATE: moderate}}}
