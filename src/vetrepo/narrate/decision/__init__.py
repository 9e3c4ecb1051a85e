"""From findings to what a reader does next: the advice, the repairs, a first week, and questions to ask."""

from collections.abc import Sequence

from vetrepo.narrate.decision.advice import advised
from vetrepo.narrate.decision.first_week import first_week
from vetrepo.narrate.decision.questions import questions
from vetrepo.narrate.decision.repairs import repairs
from vetrepo.narrate.facts import urgency
from vetrepo.records.assessment import Finding, Reader, Score
from vetrepo.records.decision import DayRate, Decision
from vetrepo.records.evidence import Evidence
from vetrepo.rules.results import Results


def decision(
    evidence: Sequence[Evidence],
    findings: Sequence[Finding],
    score: Score,
    reader: Reader | None = None,
    day_rate: DayRate | None = None,
) -> Decision:
    results, ranked = Results.of(evidence), sorted(findings, key=lambda finding: urgency(finding, reader))
    jobs = repairs(results, ranked)
    return Decision(
        **advised(results, ranked, score, reader)._asdict(),
        repairs=jobs,
        first_week=first_week(results, jobs),
        questions=questions(results, ranked, reader),
        day_rate=day_rate,
    )
