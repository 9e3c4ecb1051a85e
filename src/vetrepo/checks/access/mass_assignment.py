from collections.abc import Iterator

from vetrepo.application import Place
from vetrepo.application.names import class_of
from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import Call, Object


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        copied = [
            *(it.stored if it.tables_written else ()),
            *(sent for call in it.calls if _fills(call) for sent in it.sent_to(call)),
        ]
        bodies = (sent for sent in copied if it.app.input_at(sent.path[0]) is Place.BODY)
        whole = next((sent for sent in bodies if not (sent.name or any(map(field_name, sent.path[1:])))), None)
        is_checked = any(each.validator for each in it.app.inputs(it.route) if each.place is Place.BODY)
        if whole and not (is_checked or it.is_privileged or any(map(class_of, whole.path))):
            yield it.seen(whole.place)


def _fills(call: Call) -> bool:
    return call.callee.matches("Object.assign") and not isinstance(call.argument(0), Object)
