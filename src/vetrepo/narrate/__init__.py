"""The words of a report. Rules write them from the evidence; a model, if there is one, writes some of them again."""

from collections.abc import Iterable, Sequence

from vetrepo.llm import Chat
from vetrepo.narrate.decision.repairs import repairs
from vetrepo.narrate.excerpt import excerpt
from vetrepo.narrate.explanation import explanation_by_rules, facts_of
from vetrepo.narrate.facts import top_facts, urgency
from vetrepo.narrate.gaps import not_checked
from vetrepo.narrate.scale import is_grave, meaning
from vetrepo.narrate.sentence import sentence
from vetrepo.narrate.summary import first_finding, summary_by_rules
from vetrepo.records.architecture import RiskyFunction
from vetrepo.records.assessment import Finding, Judgement, Reader, Summary, Verdict
from vetrepo.records.code import Function
from vetrepo.records.evidence import Evidence
from vetrepo.records.explanation import Explanation
from vetrepo.records.progress import Progress
from vetrepo.rules.results import Results
from vetrepo.settings import Settings
from vetrepo.source import Snapshot


def verdict(
    evidence: Sequence[Evidence], findings: Sequence[Finding], judgement: Judgement, reader: Reader | None = None
) -> Verdict:
    results = Results.of(evidence)
    facts = top_facts(results, findings, reader)
    return Verdict(
        sentence=sentence(results),
        meaning=meaning(judgement, findings),
        top_facts=tuple(text for text, _ in facts),
        top_evidence=tuple(cited for _, cited in facts),
        not_checked=not_checked(results),
    )


def summary(
    chat: Chat | None,
    evidence: Sequence[Evidence],
    findings: Sequence[Finding],
    judgement: Judgement,
    reader: Reader | None = None,
) -> Summary:
    results, ranked = Results.of(evidence), sorted(findings, key=lambda finding: urgency(finding, reader))
    jobs = repairs(results, ranked)
    draft = summary_by_rules(results, ranked, jobs, judgement, reader)
    if not chat or is_grave(judgement, findings):  # no check can catch every way to soothe, so no model is asked
        return draft
    from vetrepo.narrate.model_summary import summary_by_model  # its reader is slow to import

    return summary_by_model(chat, draft, sentence(results), [first_finding(job, ranked) for job in jobs], evidence)


def explanations(
    chat: Chat | None,
    functions: Iterable[Function | RiskyFunction],
    every_function: Iterable[Function],
    snapshot: Snapshot,
    settings: Settings,
    progress: Progress,
    *,
    code: bool = True,
) -> tuple[Explanation, ...]:
    """Without `code`, a model is given only each function's figures."""
    facts = list(map(facts_of, functions))
    if not chat:
        return tuple(map(explanation_by_rules, facts))
    from vetrepo.narrate.model_explanations import explanations_by_model  # Polygraph is slow to import
    from vetrepo.polygraph import Polygraph
    from vetrepo.polygraph.account.project import ProjectCode

    polygraph, project = Polygraph(settings, progress), ProjectCode(every_function, snapshot.read_text)
    return explanations_by_model(chat, polygraph, facts, lambda it: excerpt(snapshot, it) if code else "", project)
