from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._words import words_in
from vetrepo.checks.money._payments import names_a_provider
from vetrepo.code.facts import Literal, Node, Template, conditions, string
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names, defaults = names_of(__name__), {it.default for it in code.app.settings}
    for call in code.facts.calls_named("createClient", "initializeApp"):
        address = string(call.option("projectId") or call.argument(0)) or ""
        if has_word(address, names["placeholders"]):
            yield at(call, address, "a placeholder, so nobody can sign in and nothing is saved", Severity.HIGH)
    texts = (it for kind in (Literal, Template) for it in code.facts.all(kind) if b"https://" in it.file.source)
    hosts = {it: text_of(it).partition("https://")[2].partition("/")[0] for it in texts}
    paying = {it: host for it, host in hosts.items() if host and names_a_provider(host)}
    if all(has_word(host, names["test_hosts"]) for host in paying.values()):
        fixed = (it for it in paying if it not in defaults and not _is_chosen(it))
        yield from (at(it, paying[it], "a test system, so no real payment can be taken") for it in list(fixed)[:1])


def _is_chosen(address: Node) -> bool:
    """By a setting, so that another may take its place."""
    asked = words_in(each for test, _ in conditions(address) for link in test.find(Node) for each in link.trail)
    return any(has_word(it, names_of(__name__)["switches"]) for it in asked)
