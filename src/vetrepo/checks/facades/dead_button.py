from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.facades._screens import Screens, words_on
from vetrepo.code.facts import Assignment, Binding, Element, Function, Literal, Object, constant, reached, string
from vetrepo.records.assessment import Severity

_MANY = 4


def find(code: Codebase) -> Iterator[Seen]:
    screens, names = code.view(Screens), names_of(__name__)
    files = (it for it in screens.files if not has_word(it.path, names["illustrations"]))
    dead = [
        (it, words_on(it))
        for file in files
        for it in file.all(Element)
        if _tag(it) == "button" and (_is_unwired(it) or _only_apologises(it))
    ]
    dead = [(it, label) for it, label in dead if has_word(label, names["sells"] + names["acts"])]
    for button, label in sorted(dead, key=lambda it: not has_word(it[1], names["sells"])):
        matters = has_word(label, names["sells"]) or len(dead) >= _MANY
        yield screens.seen(button, label[:60], None if matters else Severity.LOW)


def _tag(element: Element) -> str:
    return str(getattr(element.tag, "name", "")).lower()


def _is_unwired(button: Element) -> bool:
    """Nothing on it or around it in this component can make it act."""
    names = names_of(__name__)
    if string(button.attributes.get("type")) == "submit":
        return False
    keys = (key for it in button.find(Element) for key in it.attributes if key != "data-testid")
    if (
        any(has_word(key, names["wiring"]) or key == "**" for key in keys)
        or constant(button.attributes.get("disabled")) is True
    ):
        return False
    for outer in button.ancestors():
        if isinstance(outer, Object) or (isinstance(outer, Binding | Assignment) and outer.function is button.function):
            return False  # it is placed elsewhere
        if isinstance(outer, Element):
            is_given = any(it.holds(button) for it in outer.attributes.values())
            if is_given or has_word(_tag(outer), names["wrappers"]) or "onClick" in outer.attributes:
                return False
    return True


def _only_apologises(button: Element) -> bool:
    """All that it does is to say that this is still to come."""
    handler = (given := button.attributes.get("onClick")) and given.origin
    functions = [it for it in reached(handler) if it.file is button.file] if isinstance(handler, Function) else []
    calls = [call for it in functions for call in it.calls if call.target not in functions]
    texts = (str(it.value) for call in calls for it in call.find(Literal))
    only_tells = all(has_word(call.callee.text, ("toast*", "*alert", "console.*")) for call in calls)
    return only_tells and any(has_word(it, names_of(__name__)["apologies"]) for it in texts)
