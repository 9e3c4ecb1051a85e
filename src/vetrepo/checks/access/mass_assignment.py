from collections.abc import Iterator

from vetrepo.application import Kind, Place
from vetrepo.application.names import class_of, has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, handlings, words
from vetrepo.checks.hazards._shapes import field_name, is_query
from vetrepo.code.facts import Array, Assignment, Call, Name, Node, Object, Subscript, conditions, loop_around


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        copied = [
            *(it.stored if it.tables_written else ()),
            *(sent for call in it.calls if _fills(call) for sent in it.sent_to(call)),
            *(sent for value in _set_by_any_name(it) for sent in it.sent(value)),
        ]
        bodies = (sent for sent in copied if it.app.input_at(sent.path[0]) is Place.BODY)
        whole = next((sent for sent in bodies if not (sent.name or any(map(field_name, sent.path[1:])))), None)
        is_checked = any(each.validator for each in it.app.inputs(it.route) if each.place is Place.BODY)
        if whole and not (_adds_only_its_own(it) or is_checked or it.is_privileged or any(map(class_of, whole.path))):
            yield it.seen(whole.place)


def _adds_only_its_own(it: Handling) -> bool:
    """A new record, of which the server sets the owner, and no other column gives anything."""
    if it.app.writes(it.route) != {Kind.CREATE} or not it.tables_written:
        return False
    sets_the_owner = any(has_word(key, ("user", *words().own_ids)) and not it.sent(value) for key, value in it.pairs)
    columns = (name for table in it.tables_written for name in table.columns)
    return sets_the_owner and not any(has_word(name, names_of(__name__)["telling"]) for name in columns)


def _set_by_any_name(it: Handling) -> Iterator[Node]:
    """`row[key] = body[key]` and `setattr(row, key, value)`, where the request gives the keys."""
    keyed = (each.target for each in it.nodes if isinstance(each, Assignment))
    pairs = [(each.owner, each.key) for each in keyed if isinstance(each, Subscript)]
    pairs += [
        (call.arguments[0], call.arguments[1]) for call in it.calls if call.name == "setattr" and call.arguments[1:]
    ]
    for row, key in pairs:
        is_a_row = any(is_query(it.app, link) for link in row.chain)
        tests = (each for test, _ in conditions(key) for each in test.find(Name))
        if is_a_row and not any(isinstance(each.origin, Array | Object) for each in tests):
            loop = loop_around(key)
            keys = loop.receiver if isinstance(loop, Call) else loop and loop.collection
            yield from filter(None, [keys.argument(0) or keys.receiver if isinstance(keys, Call) else keys])


def _fills(call: Call) -> bool:
    return call.callee.matches("Object.assign") and not isinstance(call.argument(0), Object)
