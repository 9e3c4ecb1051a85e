"""What each finding costs, and what would raise the score most: the evidence is judged again with it put right."""

from collections.abc import Collection, Sequence
from functools import reduce

from vetrepo.checks.what_if import put_right
from vetrepo.judge.rubric import judge_results
from vetrepo.records.assessment import Finding, Improvement, Reader
from vetrepo.records.evidence import Evidence
from vetrepo.rules.results import Results

STEPS = 3


def with_costs(
    evidence: Sequence[Evidence], findings: Sequence[Finding], reader: Reader | None = None
) -> tuple[Finding, ...]:
    """Each is priced as the only fault, or one cap would make everything beneath it look free."""
    results = Results.of(evidence)
    best = _score(results, findings, findings, reader)
    priced = []
    for finding in findings:
        alone = _score(results, findings, [other for other in findings if other is not finding], reader)
        priced.append(finding.model_copy(update={"cost": round(max(0, best - alone), 1)}))
    return tuple(priced)


def improvements(
    evidence: Sequence[Evidence], findings: Sequence[Finding], reader: Reader | None = None
) -> tuple[Improvement, ...]:
    """The best next step, again and again. Where no one step helps, as under two caps, the costliest comes first."""
    results, steps = Results.of(evidence), list[Improvement]()
    scores = [_score(results, findings, (), reader)]
    left = {finding.rule: finding for finding in sorted(findings, key=lambda finding: -finding.cost)}
    while left and len(steps) < STEPS:
        done = {step.rule for step in steps}
        after = {
            rule: _score(results, findings, [each for each in findings if each.rule in {*done, rule}], reader)
            for rule in left
        }
        best = left.pop(max(after, key=lambda rule: after[rule]))
        if best.cost or after[best.rule] > scores[-1]:
            steps.append(Improvement(rule=best.rule, fix=best.fix, score=after[best.rule]))
            scores.append(after[best.rule])
    return tuple(steps[: scores.index(max(scores))])


def _score(results: Results, findings: Sequence[Finding], fixed: Collection[Finding], reader: Reader | None) -> float:
    standing = [finding for finding in findings if not any(finding is each for each in fixed)]
    return judge_results(reduce(put_right, fixed, results), standing, reader).score.value
