"""Tell a test that found something wrong from code that fell over. Runners give only the error's text."""

import re
from collections.abc import Collection

from vetrepo.ecosystems.ecosystem import Alarm, Case
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.sandbox import PROJECT

# Also read as a JavaScript pattern, by `strength.js`.
FAILED_CHECK = (
    r"Assert(ion)?Error|ERR_ASSERTION|TestingLibraryElementError|\bexpect\W|\b[eE]xpected |[sS]napshot|"
    r"instead of rejecting|Unable to find|operator: (?!error)|assertion: "
)


def alarm_of(case: Case, product: Collection[str]) -> Alarm:
    """`product` is the product's files, in which an assertion is no test's check."""
    frame = symptom("where_node_threw").search(case.detail)
    said = case.detail[: frame.start()] if frame else case.detail
    if case.hung or shows("test_timed_out", said):
        return "hang"
    thrown_in = frame[1].partition(f"{PROJECT}/")[2] if frame else None
    if case.outcome == "error" or thrown_in in product or shows("code_fell_over", said):
        return "crash"
    by_the_test = bool(thrown_in) and (thrown_in == case.file or "/tape/" in f"/{thrown_in}")
    return "check" if by_the_test or re.search(FAILED_CHECK, said) else "crash"
