from collections.abc import Sequence

from vetrepo.checks.evidence import Changes, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.readme import BOASTS, ReadmeFacts, Statement, Topic, Truth


def false_statements(facts: ReadmeFacts, topics: Sequence[Topic]) -> list[Statement]:
    return [it for it in facts.statements if it.truth is Truth.FALSE and it.topic in topics]


def quoting(false: Sequence[Statement], severity: Severity | None = None) -> Hit:
    why = false[0].why if len({it.why for it in false}) == 1 else ""
    quotes = [f"“{it.text}”" for it in false]
    return Hit((it.location for it in false), severity, count=len(false), quotes=quotes, why=why)


def corrected(facts: ReadmeFacts, topics: Sequence[Topic]) -> Changes:
    false = false_statements(facts, topics)
    boasts = facts.false_boasts - sum(it.topic in BOASTS for it in false)
    return {"readme": {"false": facts.false - len(false), "false_boasts": boasts}}
