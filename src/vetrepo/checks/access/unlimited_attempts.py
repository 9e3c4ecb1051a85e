from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings, words
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), [it for it in code.view(handlings) if it.route.method in ("POST", "ANY")]
    codes = [it for it in routes if it.is_named(names["checks_a_code"])]
    passwords = [
        it
        for it in routes
        if it.is_named(names["signs_in"]) and any(has_word(call.name, words().checks_password) for call in it.calls)
    ]
    if codes or passwords:
        texts = [*(it.source.decode() for it in code.facts.files.values()), *code.view(Reach).other_texts.values()]
        if not any(sign in text for text in map(str.lower, texts) for sign in names["limits"]):
            yield from (it.seen(detail="a one-time code") for it in codes)
            yield from (it.seen(detail="a password", severity=Severity.LOW) for it in passwords)
