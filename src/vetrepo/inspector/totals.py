"""The figures that stand at the top of an assessment, added up from the evidence."""

from collections.abc import Sequence

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import History, Tests
from vetrepo.records.evidence import Evidence, facts_in
from vetrepo.records.history import HistoryFacts
from vetrepo.records.running import Counts
from vetrepo.records.suite import SuiteFacts, TestOutcome

# One sub-project's trouble shows in the whole, and one's passing tests outweigh another's lack of any.
_PRECEDENCE = (TestOutcome.FAILED, TestOutcome.BROKEN, TestOutcome.PASSED, TestOutcome.NOT_RUN, TestOutcome.NONE)


def tests_of(evidence: Sequence[Evidence]) -> Tests:
    suites = [suite for _, suite in facts_in(evidence, SuiteFacts)]
    totals = {name: sum(getattr(suite.counts, name) for suite in suites) for name in Counts.model_fields}
    outcomes = {TestOutcome.NONE, *(suite.outcome for suite in suites)}
    architecture = [facts for _, facts in facts_in(evidence, ArchitectureFacts)]
    if not architecture or (architecture[0].written_tests and not any(suite.written_tests for suite in suites)):
        outcomes.add(TestOutcome.NOT_RUN)  # there may be tests, in a language that we do not run
    if TestOutcome.BROKEN in outcomes and totals["passed"]:
        outcomes.add(TestOutcome.FAILED)
    return Tests(outcome=min(outcomes, key=_PRECEDENCE.index), **totals)


def history_of(evidence: Sequence[Evidence]) -> History | None:
    for _, facts in facts_in(evidence, HistoryFacts):
        return History(commits=facts.commits, authors=facts.authors, bus_factor=facts.bus_factor)
    return None
