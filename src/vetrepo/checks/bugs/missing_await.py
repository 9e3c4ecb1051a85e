from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import runs_after, with_call_sites
from vetrepo.code.facts import Call, Element, Function, Try, is_discarded
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    for call in code.facts.calls_named("forEach"):
        callback = call.arguments[0].origin if call.arguments else None
        if isinstance(callback, Function) and callback.is_async and _waits(callback) and _is_relied_on(call):
            yield at(call, "forEach", "does not wait for its async callback")
    for function in (it for it in code.facts.all(Function) if it.is_async and it.name and not it.decorators):
        for call in (it for it in function.callers if is_discarded(it) and not it.is_awaited):
            if call.file.is_python:
                yield at(call, function.label, "is a coroutine that is never awaited, so it never runs")
            elif _may_reject(function) and _is_relied_on(call) and _is_on_a_server(code, call):
                yield at(
                    call, function.label, "is async and is not awaited, so its failure goes unnoticed", Severity.LOW
                )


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
