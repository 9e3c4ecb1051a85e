from collections.abc import Iterator

from vetrepo.application.names import has_word, is_among
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.code.facts import Call
from vetrepo.knowledge import schema
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in (
        each for each in code.view(handlings) if each.route.method != "GET" and not each.calls_one(names["limits"])
    ):
        for call in (each for each in it.calls if has_word(each.name, names["calls"]) and not each.target):
            kind = _kind_of_service(call)
            sent = [each.name for each in it.sent_to(call)] if kind else []
            is_dictated = all(any(has_word(each, names[key]) for each in sent) for key in ("recipients", "texts"))
            if kind == "model" and sent and it.is_open and not it.route.middleware:
                yield it.seen(call, "Anyone can run up the owner's AI bill", Severity.MEDIUM)
            elif kind in ("email", "messages") and is_dictated and not it.is_privileged:
                who, severity = ("Anyone", None) if it.is_open else ("Any signed-in user", Severity.MEDIUM)
                yield it.seen(call, f"{who} can send any message to any address in the company's name", severity)


def _kind_of_service(call: Call) -> str:
    host = text_of(call.arguments[0]).partition("://")[2].partition("/")[0] if call.arguments else ""
    name = call.callee.qualified
    return next((it.kind for it in schema.services() if is_among(host, it.hosts) or name.startswith(it.packages)), "")
