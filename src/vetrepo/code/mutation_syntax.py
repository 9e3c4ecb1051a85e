"""What the dialects have in common."""

import re
from collections.abc import Mapping

from tree_sitter import Node

from vetrepo.code.languages.grammar import field_text, text_of

# Opposites, never neighbours: `<` for `<=` often changes nothing that a test could see.
OPPOSITE_COMPARISONS = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
OTHER_ARITHMETIC = {"+": "-", "-": "+", "*": "/", "/": "*", "+=": "-=", "-=": "+=", "*=": "/=", "/=": "*="}

_LOGS = re.compile(
    r"(?i)(?:^|[._])(?:log|logger|logging|console|warnings|debug|trace|tracer)(?:\(.*\))?(?:\.\w+)?$"
    r"|(?:^|[._])(?:warn|deprecat|log_)\w*$",
    re.DOTALL,
)
# Tidying up and waiting leave the answer as it was.
_HOUSEKEEPING = re.compile(
    r"(?i)(?:^|[._])(?:close|flush|sleep|release|dispose|cleanup|unref|clear(?:Timeout|Interval))$"
)


def is_logging(node: Node | None) -> bool:
    """A call that logs or warns, or a statement or block that does nothing else."""
    if node is None:
        return False
    if node.type in ("call", "call_expression", "method_invocation"):
        callee = field_text(node, "function") or f"{field_text(node, 'object')}.{field_text(node, 'name')}"
        return not callee.lower().startswith(("math.", "np.", "numpy.", "torch.")) and bool(_LOGS.search(callee[-200:]))
    if node.type in ("expression_statement", "block", "statement_block", "statement_list"):
        return bool(parts := code_in(node)) and all(map(is_logging, parts))
    return False


def only_guards_logging(node: Node) -> bool:
    return is_logging(node.child_by_field_name("consequence")) and not node.child_by_field_name("alternative")


def is_call_for_effect(statement: Node) -> bool:
    """Its result is not used, so it is there to change something."""
    call = first_in(statement)
    if call and call.type in ("await", "await_expression"):
        call = first_in(call)
    if call is None or call.type not in ("call", "call_expression"):
        return False
    callee = field_text(call, "function")
    return not (callee.startswith("super") or _HOUSEKEEPING.search(callee[-200:]) or is_logging(call))


def with_other_operator(node: Node, operator: Node | None, others: Mapping[str, str]) -> str | None:
    if operator is None or operator.type not in others:
        return None
    text, start = node.text or b"", node.start_byte
    before, after = text[: operator.start_byte - start], text[operator.end_byte - start :]
    return f"{before.decode().rstrip(' ')} {others[operator.type]} {after.decode().lstrip(' ')}"


def has_neutral_operand(node: Node) -> bool:
    """`x * 1` is `x / 1`, and `x + 0` is `x - 0`."""
    neutral = ("0", "0.0") if field_text(node, "operator")[0] in "+-" else ("1", "1.0", "-1")
    return text_of(unbracketed(node.child_by_field_name("right") or node)) in neutral


def sets_a_threshold(node: Node) -> bool:
    """The sum in `size > 2 * limit` mostly tunes speed. The comparison is broken in its place."""
    return any(child.type in ("<", "<=", ">", ">=") for child in holder_of(node)[0].children)


def code_in(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def first_in(node: Node) -> Node | None:
    return next(iter(code_in(node)), None)


def unbracketed(node: Node) -> Node:
    while node.type == "parenthesized_expression" and (inner := first_in(node)):
        node = inner
    return node


def holder_of(node: Node) -> tuple[Node, Node]:
    """What it is a part of, past any brackets, and the part: the node itself, or its outermost brackets."""
    while node.parent and node.parent.type == "parenthesized_expression":
        node = node.parent
    return node.parent or node, node
