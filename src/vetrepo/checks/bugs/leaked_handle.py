from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import file_uses, library
from vetrepo.checks.hazards._shapes import is_self_contained
from vetrepo.code.facts import Assignment, Binding, Call, Function, Node, With, upstream


def find(code: Codebase) -> Iterator[Seen]:
    facts = code.facts
    opened = {it.call: "a file" for it in file_uses(facts) if it.call.name == "open" and it.mode != "r"}
    opened |= dict.fromkeys(facts.calls(*library().connect, *library().borrow_connection), "a connection")
    if not is_self_contained(code) or not (opened := {call: what for call, what in opened.items() if call.function}):
        return
    closing = facts.calls_named("close", "release", "closing", "end", "enter_context")
    seen_to = [it for call in closing for it in (call.receiver, *call.arguments)]
    seen_to += [context for each in facts.all(With) for context in each.contexts]
    seen_to += [it.value for it in facts.all(Assignment) if _outlives(it.target) and it.value.origin in opened]
    seen_to += [it for each in facts.all(Function) if not each.callers for it in each.results if it.origin in opened]
    kept = {it.node for value in seen_to for it in upstream(value, _is_used)}
    yield from (at(call, what) for call, what in opened.items() if call not in kept)


def _outlives(target: Node) -> bool:
    return not isinstance(target, Binding) or target.scope.declaring(target.name) is target.file.scope


def _is_used(node: Node) -> bool:
    """A cursor or a file's text is not the handle itself."""
    return isinstance(node, Call) and node.name in ("cursor", "execute", "read")
