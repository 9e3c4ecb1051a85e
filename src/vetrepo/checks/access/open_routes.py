from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._exposure import deed_of, has_accounts
from vetrepo.checks.access._handling import handlings
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    once = {it.route.node: it for it in sorted(code.view(handlings), key=lambda it: it.route.method == "DELETE")}
    deeds = [(it, deed) for it in code.view(handlings) if it.is_open and (deed := deed_of(it))]
    for it, deed in deeds:
        if it.route.method != "GET" and it.route.handler and once[it.route.node] is not it:
            continue
        if not code.view(has_accounts):  # it may be meant for one person's machine
            severity = Severity.HIGH if deed.is_private else Severity.LOW if deed.only_adds else Severity.MEDIUM
        elif deed.only_adds:
            severity = Severity.HIGH if it.is_named(("admin*",)) else Severity.LOW
        else:
            severity = Severity.CRITICAL if deed.is_private else Severity.HIGH
        yield it.seen(detail=deed.words, severity=severity)
