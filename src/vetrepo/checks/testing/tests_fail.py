from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.testing._suites import passing
from vetrepo.records.assessment import Severity
from vetrepo.records.record import Location
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.phrases import agreeing
from vetrepo.rules.suite import SuiteState, Tally, attempted
from vetrepo.text import one_line

A_FEW = 0.02  # of the tests


def find(suite: SuiteFacts, _: About) -> Iterator[Hit]:
    tally = Tally.of(suite)
    if tally.state is not SuiteState.RAN or not (failing := tally.failing):
        return
    own = (group for group in suite.failures if group.fault.is_the_projects and not group.blocked)
    variant = which = cause = ""
    if commonest := max(own, key=lambda group: group.count, default=None):
        variant = "alike" if commonest.count == failing and commonest.kind in ("error", "assertion") else "caused"
        which = f"{commonest.count:,}" if commonest.count < failing else "it" if failing == 1 else "all"
        cause = one_line(agreeing(commonest.count, commonest.cause), 120)
    severity = Severity.HIGH if tally.mostly_failing else Severity.LOW if tally.failing_share <= A_FEW else None
    files = (Location(path=path) for path in suite.files_not_loaded)
    yield Hit(files, severity, variant, failing=failing, ran=attempted(suite.counts), which=which, cause=cause)


def what_if(suite: SuiteFacts, _: About) -> Changes:
    return {"suite": passing(suite)}
