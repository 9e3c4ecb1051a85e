from collections.abc import Iterator

from vetrepo.application.names import has_word, is_among
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, handlings, words_in
from vetrepo.code.facts import Call, Node
from vetrepo.knowledge import schema
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in (each for each in code.view(handlings) if not _is_limited(each)):
        calls = (each for each in it.calls if has_word(each.name, names["calls"]) and not each.target)
        kinds = {call: _kind_of_service(call) for call in calls}
        if (asking := next((call for call in kinds if kinds[call] == "model"), None)) and it.fields and it.is_open:
            yield it.seen(asking, "Anyone can run up the owner's AI bill", Severity.MEDIUM)
        sent: dict[Node, list[str]] = {
            call: [each.name for each in it.sent_to(call)] for call in kinds if kinds[call] in ("email", "messages")
        }
        if (
            not sent
            and it.is_named(names["senders"])
            and any(has_word(each, ("*smtp*",)) for each in words_in(it.nodes))
        ):
            sent = {it.route.node: it.fields}  # it speaks to the mail server itself
        for place in (place for place, fields in sent.items() if _is_dictated(fields) and not it.is_privileged):
            who, severity = ("Anyone", None) if it.is_open else ("Any signed-in user", Severity.MEDIUM)
            yield it.seen(place, f"{who} can send any message to any address in the company's name", severity)


def _is_limited(it: Handling) -> bool:
    limits, handler = names_of(__name__)["limits"], it.route.handler
    around = (*it.route.middleware, *(handler.decorators if handler else ()))
    return it.calls_one(limits) or any(
        has_word(word, limits) for each in around for link in each.trail for word in words_in(link.find(Node))
    )


def _is_dictated(fields: list[str]) -> bool:
    return all(any(has_word(it, names_of(__name__)[key]) for it in fields) for key in ("recipients", "texts"))


def _kind_of_service(call: Call) -> str:
    host = text_of(call.arguments[0]).partition("://")[2].partition("/")[0] if call.arguments else ""
    name = call.callee.qualified
    return next((it.kind for it in schema.services() if is_among(host, it.hosts) or name.startswith(it.packages)), "")
