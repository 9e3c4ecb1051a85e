from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import runs_after, with_call_sites
from vetrepo.code.facts import (
    Assignment,
    Binding,
    Call,
    Element,
    Function,
    If,
    Name,
    Node,
    Operation,
    Raise,
    Return,
    Try,
    is_discarded,
)
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    for call in code.facts.calls_named("forEach"):
        callback = call.arguments[0].origin if call.arguments else None
        if isinstance(callback, Function) and callback.is_async and _waits(callback) and _is_relied_on(call):
            yield at(call, "forEach", "does not wait for its async callback")
    for function in (it for it in code.facts.all(Function) if it.is_async and it.name and not it.decorators):
        for call in filter(_is_taken_for_its_result, function.callers):
            severity = Severity.HIGH if _was_to_refuse(call) else None
            yield at(call, function.label, "is not awaited, so the test of its result always passes", severity)
        for call in (it for it in function.callers if is_discarded(it) and not it.is_awaited):
            if call.file.is_python:
                yield at(call, function.label, "is a coroutine that is never awaited, so it never runs")
            elif _may_reject(function) and _is_relied_on(call) and _is_on_a_server(code, call):
                yield at(
                    call, function.label, "is async and is not awaited, so its failure goes unnoticed", Severity.LOW
                )


def _is_taken_for_its_result(call: Call, through: tuple[Function, ...] = ()) -> bool:
    """Its promise is only ever tested, directly or by a variable that holds nothing else."""
    if isinstance(call.parent, Return) and call.function and not (call.function.is_async or call.function in through):
        return any(_is_taken_for_its_result(it, (*through, call.function)) for it in call.function.callers)
    holder = call.parent.target if isinstance(call.parent, Assignment) else None
    uses: list[Node] = [*holder.uses] if isinstance(holder, Binding) else [call]
    is_alone = all(len(it.bindings) == 1 for it in uses if isinstance(it, Name))
    return bool(uses) and is_alone and not call.is_awaited and all(map(_is_a_condition, uses))


def _was_to_refuse(call: Call) -> bool:
    return bool(call.function and any(call.function.find(Raise)))


def _is_a_condition(value: Node) -> bool:
    outer = value.parent
    if isinstance(outer, Operation) and outer.operator in ("not", "and", "or"):
        return not value.is_awaited and _is_a_condition(outer)
    return isinstance(outer, If) and outer.test is value and not value.is_awaited


def _waits(function: Function) -> bool:
    return any(it.is_awaited for it in function.calls)


def _may_reject(function: Function) -> bool:
    return _waits(function) and not any(function.find(Try)) and all(it.name != "catch" for it in function.calls)


def _is_relied_on(call: Call) -> bool:
    """More is done after it, here or in the caller of a helper that ends with it."""
    return is_discarded(call) and bool(call.function) and any(map(runs_after, with_call_sites(call)))


def _is_on_a_server(code: Codebase, call: Call) -> bool:
    """A page often starts work and does not wait for it."""
    return bool(code.app.routes_through(call)) or not (
        code.app.routes or code.app.pages or any(code.facts.all(Element))
    )
