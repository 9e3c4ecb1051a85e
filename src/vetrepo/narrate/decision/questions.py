"""What to ask the seller, the candidate or the maintainer. Each question comes from something found, or not found."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice

from vetrepo.checks import all_checks
from vetrepo.narrate.decision.first_week import function_name
from vetrepo.narrate.facts import is_a_detail
from vetrepo.records.assessment import Finding, Reader
from vetrepo.records.decision import Query
from vetrepo.records.history import HistoryFacts
from vetrepo.records.running import Status
from vetrepo.rules.results import Results, status_of
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.text import counted, one_line

FROM_FINDINGS = 6

_CLEAN_MACHINE = "Can you show it being installed and started on a clean machine?"


def questions(results: Results, ranked: Sequence[Finding], reader: Reader | None) -> tuple[Query, ...]:
    asked: dict[str, Query] = {}
    hiring = reader == Reader.HIRING
    for query in (*islice(_from_findings(ranked, hiring), FROM_FINDINGS), *_from_gaps(results), *_from_code(results)):
        asked.setdefault(query.question, query)
    if not hiring:
        question = "What does it need that is not in the repository: data, accounts, domains, or steps done by hand?"
        asked[question] = Query(question=question, because="We saw only the code.")
    return tuple(asked.values())


def _from_findings(ranked: Sequence[Finding], hiring: bool) -> Iterator[Query]:
    asked = set()
    for finding in filterfalse(is_a_detail, ranked):
        check = all_checks().get(finding.rule)
        question = check and check.question and (check.question.candidate if hiring else check.question.seller)
        if question and question not in asked:
            asked.add(question)
            yield Query(question=question, because=finding.message, evidence=finding.evidence, rule=finding.rule)


def _from_gaps(results: Results) -> Iterator[Query]:
    for item in results.without_data(HistoryFacts):
        yield Query(question="Can we have the repository with its history?", because=item.summary, evidence=(item.id,))
    for part in results.parts:
        if part.minor:
            continue
        if part.build and Status.UNDETERMINED in map(status_of, part.build.facts.stages.values()):
            yield Query(
                question=_CLEAN_MACHINE, because=part.says("We have not seen it run."), evidence=(part.build.id,)
            )
        if part.suite and Tally.of(part.suite.facts).state in (SuiteState.NOT_RUN, SuiteState.NOT_GIVEN):
            because = part.says("We have no result from its tests.")
            yield Query(question="Can we see a recent run of the tests?", because=because, evidence=(part.suite.id,))


def _from_code(results: Results) -> Iterator[Query]:
    """Only someone who knows the code can answer these."""
    if (code := results.architecture) and code.facts.riskiest:
        worst = max(code.facts.riskiest, key=lambda function: function.risk_score)
        yield Query(
            question=f"Can you talk us through {function_name(worst.name, worst.file, worst.start_line)}?",
            because=f"It is among the hardest to change, with {counted(worst.complexity, 'path')} through it.",
            evidence=(code.id,),
        )
    for part in results.parts[:1]:
        if part.strength and part.strength.facts.survivors:
            place = part.strength.facts.survivors[0].location
            yield Query(
                question=f"What would go wrong if line {place.line} of {one_line(place.path)} were mistaken?",
                because="We broke that line on purpose, and no test noticed.",
                evidence=(part.strength.id,),
            )
