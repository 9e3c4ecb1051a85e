from collections.abc import Iterator

from vetrepo.application import Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._words import words
from vetrepo.checks.hazards._library_calls import library
from vetrepo.code.facts import Call, If, Node, conditions


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        if any(has_word(each, words().passwords) for each in it.fields):
            logs = (call for call in it.calls if call.callee.matches(*library().log) and not _is_switched(it, call))
            yield from [it.seen(call) for call in logs if any(_holds_it(it, each) for each in call.arguments)][:1]


def _holds_it(it: Handling, value: Node) -> bool:
    """As it was sent: not its length, nor whether there is one."""
    for sent in it.sent(value):
        is_the_body = not sent.name and it.app.input_at(sent.path[0]) is Place.BODY
        is_reduced = any(isinstance(each, If) or getattr(each, "operator", "+") not in ("+", "%") for each in sent.path)
        if (is_the_body or has_word(sent.name, words().passwords)) and not is_reduced:
            return True
    return False


def _is_switched(it: Handling, call: Call) -> bool:
    """By a setting, as for development."""
    return any(test.holds(each.node) for test, _ in conditions(call) for each in it.app.settings)
