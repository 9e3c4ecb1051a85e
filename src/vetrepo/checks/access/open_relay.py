from collections.abc import Iterator

from vetrepo.application.names import has_word, is_among
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._exposure import lets_anyone_join
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._words import words_in
from vetrepo.code.facts import Call, Node
from vetrepo.knowledge import schema
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in (each for each in code.view(handlings) if not _is_limited(each)):
        calls = (each for each in it.calls if has_word(each.name, names["calls"]) and not each.target)
        kinds = {call: _kind_of_service(call) for call in calls}
        asking = next((call for call in kinds if kinds[call] == "model" and it.fields), None)
        if asking and (it.is_open or (_is_free_to_join(code) and not _counts_its_use(it))):
            who = "Anyone" if it.is_open else "Anyone who signs up"
            yield it.seen(asking, f"{who} can run up the owner's AI bill", Severity.MEDIUM)
        sent: dict[Node, list[str]] = {
            call: [each.name for each in it.sent_to(call)] for call in kinds if kinds[call] in ("email", "messages")
        }
        if (
            not sent
            and it.is_named(names["senders"])
            and any(has_word(each, ("*smtp*",)) for each in words_in(it.nodes))
        ):
            sent = {it.route.node: it.fields}  # it speaks to the mail server itself
        for place in (place for place, fields in sent.items() if _is_dictated(fields) and not is_privileged(it)):
            who, severity = ("Anyone", None) if it.is_open else ("Any signed-in user", Severity.MEDIUM)
            yield it.seen(place, f"{who} can send any message to any address in the company's name", severity)


def _is_free_to_join(code: Codebase) -> bool:
    return bool(code.view(lets_anyone_join) or code.facts.calls_named("signUp"))


def _counts_its_use(it: Handling) -> bool:
    """Or something on its way that we cannot follow may."""
    names = [each for each in words_in(it.nodes) if " " not in each] + [
        each for query in it.queries for each in query.columns
    ]
    is_plain = all(guard.is_certain or guard.node is it.route.handler for guard in it.route.guards)
    around = (each for layer in it.route.middleware for each in words_in(layer.find(Node)))
    return (
        is_privileged(it)
        or not is_plain
        or any(has_word(each, names_of(__name__)["allowances"]) for each in (*names, *around))
    )


def _is_limited(it: Handling) -> bool:
    limits, handler = names_of(__name__)["limits"], it.route.handler
    around = (*it.route.middleware, *(handler.decorators if handler else ()))
    asks = any(has_word(call.name, limits) and not it.app.query_at(call) for call in it.calls)
    return asks or any(
        has_word(word, limits) for each in around for link in each.trail for word in words_in(link.find(Node))
    )


def _is_dictated(fields: list[str]) -> bool:
    return all(any(has_word(it, names_of(__name__)[key]) for it in fields) for key in ("recipients", "texts"))


def _kind_of_service(call: Call) -> str:
    host = text_of(call.arguments[0]).partition("://")[2].partition("/")[0] if call.arguments else ""
    name = call.callee.qualified
    return next((it.kind for it in schema.services() if is_among(host, it.hosts) or name.startswith(it.packages)), "")
