from collections.abc import Iterator

from vetrepo.application import Kind, Place
from vetrepo.application.names import class_of, has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, Sent, handlings
from vetrepo.checks.access._schemas import is_taken_apart, read_into
from vetrepo.checks.access._words import words
from vetrepo.checks.hazards._shapes import field_name, is_query
from vetrepo.code.facts import Array, Assignment, Call, Name, Node, Object, Subscript, conditions, loop_around


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        copied = [
            *(it.stored if it.tables_written else ()),
            *(sent for call in it.calls if _fills(call) for sent in it.sent_to(call)),
            *(sent for value in _set_by_any_name(it) for sent in it.sent(value)),
        ]
        in_one_column = {value for key, value in it.pairs if has_word(key, names_of(__name__)["holds_it_whole"])}
        copied = [sent for sent in copied if in_one_column.isdisjoint(sent.path)]
        bodies = (sent for sent in copied if it.app.input_at(sent.path[0]) is Place.BODY)
        whole = next((sent for sent in bodies if not (sent.name or any(map(field_name, sent.path[1:])))), None)
        is_checked = any(each.validator for each in it.app.inputs(it.route) if each.place is Place.BODY)
        # A seller may be trusted with their shop, and not with its being verified.
        edits_its_own = it.app.writes(it.route) == {Kind.UPDATE} and _is_the_callers(it) and _has_telling_columns(it)
        is_trusted = is_privileged(it) and not edits_its_own
        if whole and not _fits_the_record(it, whole):
            continue
        if whole and not (_adds_only_its_own(it) or is_checked or is_trusted or any(map(class_of, whole.path))):
            yield it.seen(whole.place)


def _fits_the_record(it: Handling, body: Sent) -> bool:
    """A struct that is made for the request admits only its own fields, and a loop may choose among a map's."""
    records = {table.node for table in it.tables_written}
    return not is_taken_apart(body) and all(each in records for each in read_into(body) if each)


def _adds_only_its_own(it: Handling) -> bool:
    """A new record, of which the server sets the owner, and no other column gives anything."""
    only_adds = it.app.writes(it.route) == {Kind.CREATE} and bool(it.tables_written)
    return only_adds and _is_the_callers(it) and not _has_telling_columns(it)


def _is_the_callers(it: Handling) -> bool:
    return any(has_word(key, ("user", *words().own_ids)) and not it.sent(value) for key, value in it.pairs)


def _has_telling_columns(it: Handling) -> bool:
    columns = (name for table in it.tables_written for name in table.columns)
    return any(has_word(name, names_of(__name__)["telling"]) for name in columns)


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
