from collections.abc import Iterator

from vetrepo.application.names import class_of, has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import UNKNOWN, Call, Flow, If, Node, Object, Operation, conditions, constant, entries, upstream
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names, settings = names_of(__name__), {it.node for it in code.app.settings}
    for it in code.view(handlings):
        wanted = names["codes"] + (names["in_a_reset"] if it.is_named(names["resets"]) else ())
        for name, value, flow in _fields(it):
            is_made_here = has_word(name, wanted) and constant(value) is UNKNOWN and not it.sent(value)
            if is_made_here and not _is_for_developers(it, value, flow, settings) and not is_privileged(it):
                yield it.seen(value, name, None if it.is_open or it.is_named(names["resets"]) else Severity.HIGH)
                break


def _fields(it: Handling) -> Iterator[tuple[str, Node, Flow]]:
    for flow in (each for each in it.replies if each.key is None):
        node = flow.node
        named = entries(node) if isinstance(node, Object) else {field_name(node): node}
        named |= node.keywords if isinstance(node, Call) and (class_of(node) or node.name == "jsonify") else {}
        yield from ((name, value, flow) for name, value in named.items())


def _is_for_developers(it: Handling, value: Node, flow: Flow, settings: set[Node]) -> bool:
    """A setting decides whether it is given. That a row's database is named by one does not count."""
    tests = [test for node in (value, *flow.path) for test, _ in conditions(node)]
    tests += [each.test for each in value.origin.find(If)]
    tests += [each for each in flow.path if isinstance(each, Operation)]
    rows = {query.node for query in it.queries}
    made_from = (each.node for test in tests for part in test.find(Node) for each in upstream(part, rows.__contains__))
    return any(each in settings or has_word(field_name(each), names_of(__name__)["modes"]) for each in made_from)
