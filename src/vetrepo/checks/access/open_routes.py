from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._exposure import Deed, deed_of, has_accounts
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.records.assessment import Severity
from vetrepo.records.files import Role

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
    yield from _with_no_sign_in_at_all(code)


def _with_no_sign_in_at_all(code: Codebase) -> Iterator[Seen]:
    """Of the languages whose handlers we cannot follow, this much can be told."""
    unfollowed = (it for it in code.app.endpoints if it.location.path not in code.compiled.facts.files)
    changing = [it for it in unfollowed if it.method in _METHODS and not code.is_compiled]
    if not changing or any(it.is_guarded for it in code.app.endpoints):
        return
    texts = (code.text(it.path).lower() for it in code.index.files if it.role is Role.PRODUCT)
    signs = names_of(__name__)["of_a_sign_in"]
    if not any(it in text for text in texts for it in signs):
        for it in changing:
            about, verb = f"{it.method} {it.template}", "delete" if it.method == "DELETE" else "change"
            yield Seen(
                it.location.path, it.location.line, about, f"{verb} any record", severity=Severity.MEDIUM, about=about
            )


def _severity(code: Codebase, it: Handling, deed: Deed) -> Severity:
    if deed.is_slight:
        is_harmless = deed.only_adds or not code.view(has_accounts)
        return Severity.HIGH if it.is_named(("admin*",)) else Severity.LOW if is_harmless else Severity.MEDIUM
    servers = {each.file for each in code.app.servers}
    stands_apart = len(servers) > 1 and it.route.node.file in servers and not it.queries  # such as a mock
    if stands_apart or not code.view(has_accounts):  # it may be meant for one person's machine
        return Severity.HIGH if deed.is_private else Severity.MEDIUM
    return Severity.CRITICAL if deed.is_private else Severity.HIGH
