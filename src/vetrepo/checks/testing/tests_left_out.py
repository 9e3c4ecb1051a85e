from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.phrases import known_to_fail
from vetrepo.rules.suite import Tally, attempted

A_FEW = 0.02  # of the tests


def find(suite: SuiteFacts, _: About) -> Iterator[Hit]:
    tally, ran = Tally.of(suite), attempted(suite.counts)
    if not tally.is_real:
        return
    if suite.known_failures > A_FEW * ran:
        yield Hit(variant="known", known=known_to_fail(tally))
    elif suite.counts.skipped > ran:
        yield Hit(tests=suite.counts.skipped + ran)
    elif suite.finished and not suite.files_not_loaded and 0 < suite.files_run < suite.files_found / 2:
        yield Hit(severity=Severity.LOW, variant="files")


def what_if(suite: SuiteFacts, _: About) -> Changes:
    counts = {
        "passed": suite.counts.passed + suite.known_failures,
        "skipped": suite.counts.skipped - suite.known_failures,
    }
    return {"suite": {"counts": counts, "known_failures": 0}}
