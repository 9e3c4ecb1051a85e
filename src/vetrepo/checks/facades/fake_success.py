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
    Name,
    Node,
    Subscript,
    constant,
    entries,
    reached,
)
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    screens, names = code.view(Screens), names_of(__name__)
    elements = (it for file in screens.files for it in file.all(Element))
    for handler in dict.fromkeys(it for element in elements for it in _handlers(element)):
        calls = [call for function in reached(handler) if not _is_a_notifier(function) for call in function.calls]
        told = [text for call in handler.calls if not call.around(Catch) for text in _told(call)]
        claim = next((it for it in told if has_word(it, names["claims"]) and not has_word(it, names["no_claims"])), "")
        if claim and all(map(_is_inert, calls)) and not _leaves(handler):
            is_central = has_word(claim, names["central"]) or has_word(handler.file.path, names["central"])
            yield screens.seen(handler, claim, None if is_central else Severity.MEDIUM)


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
        for value in call.arguments[:1]:
            shown = [it for key, it in entries(value).items() if key in ("title", "description", "text", "message")]
            yield from (text_of(it).replace("{}", "…")[:120] for it in shown or [value])
    elif has_word(call.name, names["done_flags"]) and constant(call.argument(0)) in (True, "success"):
        yield "submitted"


def _is_a_notifier(function: Function) -> bool:
    return "toast" in function.file.path.lower()


def _is_inert(call: Call) -> bool:
    """It changes nothing outside the page. What we cannot tell may."""
    names, made = names_of(__name__), call.callee.origin
    if isinstance(made, Subscript) and isinstance(state := made.owner.origin, Call) and state.name == "useState":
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
