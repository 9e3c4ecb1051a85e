from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._exposure import Deed, deed_of, has_accounts
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.records.assessment import Severity

_METHODS = ("DELETE", "PUT", "PATCH")  # from the gravest


def find(code: Codebase) -> Iterator[Seen]:
    """Each handler once: by POST if it takes that among others, else by its gravest method."""
    opened = [it for it in code.view(handlings) if it.is_open]
    posted = {(it.route.handler, it.route.path) for it in opened if it.route.handler and it.route.method == "POST"}
    opened = [it for it in opened if it.route.method == "POST" or (it.route.handler, it.route.path) not in posted]
    deeds = [(it, deed) for it in opened if (deed := deed_of(it))]
    gravest = sorted(
        deeds, key=lambda each: (*_METHODS, each[0].route.method).index(each[0].route.method), reverse=True
    )
    once = {it.route.node: it for it, _ in gravest}
    deeds.sort(key=lambda each: not each[1].moves_money)
    yield from (it.seen(None, deed.words, _severity(code, it, deed)) for it, deed in deeds if once[it.route.node] is it)


def _severity(code: Codebase, it: Handling, deed: Deed) -> Severity:
    if deed.only_adds:
        return Severity.HIGH if it.is_named(("admin*",)) else Severity.LOW
    servers = {each.file for each in code.app.servers}
    stands_apart = len(servers) > 1 and it.route.node.file in servers and not it.queries  # such as a mock
    if stands_apart or not code.view(has_accounts):  # it may be meant for one person's machine
        return Severity.HIGH if deed.is_private else Severity.MEDIUM
    return Severity.CRITICAL if deed.is_private else Severity.HIGH
