from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._library_calls import file_uses
from vetrepo.code.facts import Attribute, Call, Literal, Node, Operation, entries, string, upstream


def find(code: Codebase) -> Iterator[Seen]:
    facts = code.facts
    for read in (it for it in facts.all(Attribute) if it.name == "seconds" and it.file.is_python):
        span = read.owner.origin
        is_an_age = (
            isinstance(span, Operation) and span.operator == "-" and span.operands[0].matches("*.now()", "*.utcnow()")
        )
        if is_an_age and all(it.name != "days" for it in read.file.all(Attribute)):
            yield at(read, "`.seconds` leaves out whole days, where `total_seconds()` is meant")
    reads = {it.call for it in file_uses(facts) if it.mode == "r"}
    for call in facts.calls_named("split") if reads else ():
        if string(call.argument(0)) == "," and any(it.node in reads for it in upstream(call.receiver, _is_parsed)):
            yield at(call, "CSV is split at each comma, which breaks on a quoted field")
    for call in facts.calls("parseInt", "int"):
        prices = [entries(call.parent).get(it) for it in ("price", "cost")]
        match call.arguments:
            case [text, *_] if call in prices and not isinstance(text.origin, Operation):
                yield at(call, f"`{call.name}` cuts the cents off a price")
            case [Operation(operator="*", operands=[amount, Literal(value=100)])] if amount.matches(
                "float()", "parseFloat()"
            ):
                yield at(call, f"`{call.name}` truncates a float times 100, so some amounts lose a cent")
    settings = {it.node for it in code.app.settings if str(string(it.default)).lower() in ("false", "0")}
    for call in facts.calls("bool", "Boolean") if settings else ():
        if call.arguments and call.arguments[0].origin in settings:
            yield at(call, f"`{call.name}()` of a setting is true for any text, even `false`")


def _is_parsed(node: Node) -> bool:
    return isinstance(node, Call) and not node.target and node.name not in names_of(__name__)["read_lines"]
