"""Passwords that are written in the code."""

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.code.facts import Array, Node, Operation, string, upstream

_PASSWORDS = ("*password", "*passcode", "pass", "pwd", "*passwordinput", "adminpin", "admincode")
_NO_VALUES = (
    "* *",
    "string",
    "undefined",
    "*placeholder*",
    "notset",
    "notconfigured",
    "*dummy*",
    "none",
    "text",
    "your*",
)
_PUBLIC = ("VITE_", "REACT_APP_", "NEXT_PUBLIC_", "EXPO_PUBLIC_", "VUE_APP_")


def passwords_asked_for(code: Codebase) -> list[Operation]:
    """Not a setting that is compared with its own default or a placeholder, in order to refuse it."""
    settings = {it.node: it for it in code.app.settings}

    def is_asked(given: Node, known: Node) -> bool:
        if not has_word(field_name(given) or getattr(given, "name", ""), _PASSWORDS) or string(given):
            return False
        read = next((settings[it] for it in known.origin.find(Node) if it in settings), None)
        lists = (each.node for each in upstream(known) if isinstance(each.node, Array)) if field_name(known) else ()
        is_listed = any(is_a_password(row.member(field_name(known))) for each in lists for row in each.items)
        is_known = (
            is_listed
            or is_a_password(known)
            or bool(read and (read.name.startswith(_PUBLIC) or is_a_password(read.default)))
        )
        return is_known and settings.keys().isdisjoint(given.origin.find(Node))

    tests = (it for it in code.facts.all(Operation) if it.operator in EQUALITY and len(it.operands) == 2)
    return [it for it in tests if is_asked(*it.operands) or is_asked(*reversed(it.operands))]


def is_a_password(value: Node | None) -> bool:
    text = string(value) or ""
    return len(text) > 3 and not has_word(text, _NO_VALUES)
