"""Passwords that are written in the code."""

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase
from vetrepo.checks.access._words import words
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.code.facts import Array, Each, Node, Operation, Subscript, constant, items, string, upstream


def passwords_asked_for(code: Codebase) -> list[Operation]:
    """Not a setting that is compared with its own default or a placeholder, in order to refuse it."""
    settings = {it.node: it for it in code.app.settings}

    def is_asked(given: Node, known: Node) -> bool:
        name = field_name(given) or field_name(given.origin) or getattr(given, "name", "")
        if not has_word(name, words().passwords) or string(given) or settings.keys() & {*given.origin.find(Node)}:
            return False
        reads = [settings[it] for it in known.origin.find(Node) if it in settings]
        values = [*written_as(known), *(it.default for it in reads)]
        return any(map(is_a_password, values)) or any(it.name.startswith(words().browser_prefixes) for it in reads)

    tests = (it for it in code.facts.all(Operation) if it.operator in EQUALITY and len(it.operands) == 2)
    return [it for it in tests if is_asked(*it.operands) or is_asked(*reversed(it.operands))]


def written_as(value: Node | None) -> list[Node]:
    """Itself or its default, or that field in each row of a list."""
    if not value:
        return []
    made = value.origin
    lists = (it.node for it in upstream(value) if isinstance(it.node, Array) and field_name(value))
    rows = [row.member(field_name(value)) for it in lists for row in it.items]
    if (
        isinstance(made, Subscript)
        and isinstance(row := made.owner.origin, Each)
        and type(at := constant(made.key)) is int
    ):
        rows += [cell for it in items(row.collection) for cell in items(it)[at : at + 1]]
    return [made.operands[-1] if isinstance(made, Operation) and made.operator == "or" else value, *filter(None, rows)]


def is_a_password(value: Node | None) -> bool:
    text = string(value) or ""
    return len(text) > 3 and not has_word(text, words().not_passwords)
