from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings, words
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), [it for it in code.view(handlings) if it.route.method in ("POST", "ANY")]
    found = [it.seen(detail="a one-time code") for it in routes if it.is_named(names["checks_a_code"])]
    logins = (it for it in routes if it.is_named(names["signs_in"]) and it.calls_one(words().checks_password))
    found += [it.seen(detail="a password", severity=Severity.LOW) for it in logins]
    texts = [*(it.source.decode() for it in code.facts.files.values()), *code.view(Reach).other_texts.values()]
    if found and not any(sign in text for text in map(str.lower, texts) for sign in names["limits"]):
        yield from found
