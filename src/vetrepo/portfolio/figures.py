"""The few figures of an assessment that go into a ranking."""

from vetrepo.judge.arithmetic import binding_claim
from vetrepo.narrate.gaps import access_unchecked
from vetrepo.records.assessment import Assessment
from vetrepo.records.code import RiskLevel
from vetrepo.records.portfolio import Figures, Mark
from vetrepo.report.bought import license_of
from vetrepo.rules.results import Results
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.rules.use import what_works


def figures_of(assessment: Assessment) -> Figures:
    results, opinion = Results.of(assessment.evidence), assessment.opinion
    code = results.architecture.facts if results.architecture else None
    audit = results.audit.facts if results.audit else None
    history = results.history.facts if results.history else None
    red_flags = tuple(finding.message for finding in assessment.findings if finding.red_flag)
    risky = (RiskLevel.CRITICAL, RiskLevel.HIGH)
    score, limit = opinion.rubric_score if opinion else assessment.score, binding_claim(assessment.dimensions)
    suites = (part.suite.facts for part in results.parts if part.suite)
    states = {Tally.of(it).state for it in suites if it.counts.passed} or {SuiteState.NOT_RUN}
    return Figures(
        score=score,
        cap=limit.text if limit else None,
        requirements=tuple(it.status for it in assessment.investigation.requirements)
        if assessment.investigation
        else (),
        model_score=assessment.score if opinion else None,
        model=assessment.model.name if assessment.model else None,
        reader=assessment.run.reader,
        marks=tuple(Mark(name=it.name, value=it.value, provisional=it.provisional) for it in assessment.dimensions),
        sentence=assessment.verdict.sentence,
        advice=assessment.decision.advice if assessment.decision else None,
        works=(what_works(results.use.facts) or None) if results.use else None,
        edited_by=assessment.edited.by if assessment.edited else None,
        red_flags=red_flags,
        searched_for_red_flags=results.red_flags is not None,
        may_hold_data=bool(access_unchecked(results)),
        top_facts=tuple(fact for fact in assessment.verdict.top_facts if fact not in red_flags),
        tests=assessment.tests,
        tests_are_hollow=states <= {SuiteState.NO_REAL_TESTS, SuiteState.CANNOT_FAIL},
        ran=assessment.run.sandbox is not None,
        coverage_percent=_coverage(results),
        languages=tuple(code.languages)[:3] if code else (),
        product_lines=code.product_lines if code else None,
        risky_functions=sum(code.functions_by_risk.get(level, 0) for level in risky) if code else None,
        vulnerabilities=audit.known_vulnerabilities if audit else None,
        license=license_of(audit) if audit else None,
        bus_factor=history.bus_factor if history else None,
        last_commit=history.last_commit if history else None,
        commit=assessment.target.commit,
        assessed=assessment.run.started,
    )


def _coverage(results: Results) -> float | None:
    """Of the parts where it was measured, weighted by their size."""
    measured = [
        (percent, part.project.lines or 1)
        for part in results.parts
        if part.strength and (percent := part.strength.facts.coverage_percent) is not None
    ]
    lines = sum(size for _, size in measured)
    return round(sum(percent * size for percent, size in measured) / lines, 1) if lines else None
