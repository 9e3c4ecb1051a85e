from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.facades._screens import Screens
from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Call,
    Catch,
    Element,
    Function,
    If,
    Name,
    Node,
    Subscript,
    constant,
    entries,
    reached,
    string,
)
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    screens, names = code.view(Screens), names_of(__name__)
    elements = (it for file in screens.files for it in file.all(Element))
    for handler in dict.fromkeys(it for element in elements for it in _handlers(element)):
        calls = [call for function in reached(handler) if not _is_a_notifier(function) for call in function.calls]
        told = [text for it in calls if it.file is handler.file and not it.around(Catch) for text in _told(it)]
        claim = next((it for it in told if has_word(it, names["claims"]) and not has_word(it, names["no_claims"])), "")
        is_central = has_word(claim, names["central"]) or has_word(handler.file.path, names["central"])
        if claim and all(map(_is_inert, calls)) and not _leaves(handler):
            yield screens.seen(
                handler, f'"{claim}", yet nothing is sent or saved', None if is_central else Severity.MEDIUM
            )
        elif claim and has_word(f"{claim} {handler.name}", ("*pay*",)) and _only_waits(code, calls):
            yield screens.seen(handler, f'"{claim}" after a timer, and no payment is taken')
        elif (
            _takes_a_form(handler) and _only_waits(code, calls) and all(map(_is_inert, calls)) and not _leaves(handler)
        ):
            yield screens.seen(handler, "to wait while a timer runs, yet nothing is sent or saved", Severity.MEDIUM)


def _takes_a_form(handler: Function) -> bool:
    given = (it.attributes.get("onSubmit") for it in handler.file.all(Element))
    return any(it and it.origin is handler for it in given)


def _only_waits(code: Codebase, calls: list[Call]) -> bool:
    awaited = [it for it in calls if it.is_awaited and not it.target]
    sending = {it.node for it in code.app.requests} | {it.node for it in code.app.queries}
    timers = (it.name == "Promise" and any(each.name == "setTimeout" for each in it.find(Call)) for it in awaited)
    return bool(awaited) and all(timers) and sending.isdisjoint(calls)


def _handlers(element: Element) -> Iterator[Function]:
    for value in filter(None, map(element.attributes.get, ("onSubmit", "onClick"))):
        given = value.arguments[0] if isinstance(value, Call) and value.arguments else value  # `handleSubmit(save)`
        made = given.origin
        made = made.arguments[0] if isinstance(made, Call) and made.name == "useCallback" else made
        if isinstance(made, Function):
            only = made.calls[0].target if len(made.calls) == 1 else None
            yield only if only and not _is_a_notifier(only) else made


def _told(call: Call) -> Iterator[str]:
    names = names_of(__name__)
    path = f"{getattr(call.receiver, 'name', '')}.{call.name}"
    if has_word(path, names["tells"]) and constant(call.option("variant")) != "destructive":
        if any(has_word(string(it) or "", names["bad_news"]) for it in call.arguments[:2]):
            return
        for value in [it for it in call.arguments if string(it) != "success"][:1]:
            shown = [it for key, it in entries(value).items() if key in ("title", "description", "text", "message")]
            yield from (text_of(it).replace("{}", "…")[:120] for it in shown or [value])
    elif has_word(call.name, names["done_flags"]) and constant(call.argument(0)) in (True, "success"):
        yield "submitted"
    elif constant(call.argument(0)) is True and (state := _state_set_by(call)) and not constant(state.argument(0)):
        labels = (
            it.then
            for it in call.file.all(If)
            if isinstance(it.test.origin, Subscript) and it.test.origin.owner.origin is state
        )
        yield from (text[:120] for it in labels if has_word(text := string(it) or "", names["outcomes"]))


def _state_set_by(call: Call) -> Call | None:
    state = made.owner.origin if isinstance(made := call.callee.origin, Subscript) else None
    return state if isinstance(state, Call) and state.name == "useState" else None


def _is_a_notifier(function: Function) -> bool:
    return "toast" in function.file.path.lower()


def _is_inert(call: Call) -> bool:
    """It changes nothing outside the page. What we cannot tell may."""
    names = names_of(__name__)
    if state := _state_set_by(call):
        return not _is_watched(state, call)
    if call.callee.matches(*names["inert_on"]) or has_word(call.name, names["inert"]):
        return not call.callee.matches("*localStorage.*", "*firebase*")
    return bool(call.target) or "toast" in f"{getattr(call.receiver, 'name', '')}.{call.name}".lower()


def _is_watched(state: Call, change: Call) -> bool:
    """An effect may send it on, or a provider shares it."""

    def reads(node: Node) -> bool:
        return any(isinstance(it.origin, Subscript) and it.origin.owner.origin is state for it in node.find(Name))

    effects = (it.arguments[1] for it in state.file.all(Call) if it.name == "useEffect" and it.arguments[1:])
    return state.file is not change.file or any(map(reads, effects))


def _leaves(handler: Function) -> bool:
    """It opens a mail program or another site, or sets a cookie."""
    targets = (it.target for it in handler.find(Assignment))
    return any(isinstance(it, Attribute) and it.name in ("href", "location", "cookie") for it in targets)
