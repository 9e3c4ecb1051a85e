"""From findings to what a reader does next: the repairs and their effort, a first week, and questions to ask."""

from collections.abc import Sequence

from vetrepo.narrate.decision.first_week import first_week
from vetrepo.narrate.decision.questions import questions
from vetrepo.narrate.decision.repairs import repairs
from vetrepo.narrate.facts import urgency
from vetrepo.records.assessment import Finding, Reader
from vetrepo.records.decision import DayRate, Decision
from vetrepo.records.evidence import Evidence
from vetrepo.rules.dossier import Dossier


def decision(
    evidence: Sequence[Evidence],
    findings: Sequence[Finding],
    reader: Reader | None = None,
    day_rate: DayRate | None = None,
) -> Decision:
    dossier, ranked = Dossier.of(evidence), sorted(findings, key=lambda finding: urgency(finding, reader))
    jobs = repairs(dossier, ranked)
    return Decision(
        repairs=jobs,
        first_week=first_week(dossier, jobs),
        questions=questions(dossier, ranked, reader),
        day_rate=day_rate,
    )
