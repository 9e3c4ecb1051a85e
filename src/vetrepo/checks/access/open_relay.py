from collections.abc import Iterator

from vetrepo.application.names import has_word, is_among
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, given_to, handlings
from vetrepo.code.facts import Call
from vetrepo.knowledge import schema
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        if it.route.method == "GET" or any(has_word(call.name, names["limits"]) for call in it.calls):
            continue
        for call in it.calls:
            kind, sent = _service(it, call)
            if kind == "model" and it.is_open and sent and not it.route.middleware:
                yield it.seen(call, "Anyone can run up the owner's AI bill", Severity.MEDIUM)
                break
            if kind in ("email", "messages") and all(
                any(has_word(each, names[key]) for each in sent) for key in ("recipients", "texts")
            ):
                if not it.is_privileged:
                    who = "Anyone" if it.is_open else "Any signed-in user"
                    yield it.seen(
                        call,
                        f"{who} can send any message to any address in the company's name",
                        None if it.is_open else Severity.MEDIUM,
                    )
                break


def _service(it: Handling, call: Call) -> tuple[str, set[str]]:
    """The kind of outside service that it calls, and the request's fields that it hands on."""
    if call.target or not has_word(call.name, names_of(__name__)["calls"]):
        return "", set()
    host = text_of(call.arguments[0]).partition("://")[2].partition("/")[0] if call.arguments else ""
    name = call.callee.qualified
    found = (
        each
        for each in schema.services()
        if is_among(host, each.hosts) or (each.packages and name.startswith(each.packages))
    )
    service = next(found, None)
    return (
        (service.kind, {sent.name for value in given_to(call) for sent in it.sent(value)}) if service else ("", set())
    )
