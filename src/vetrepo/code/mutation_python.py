"""Python's statements, and how to break them. The members are those of `mutation_search.Dialect`."""

import re

from tree_sitter import Node

from vetrepo.code.languages.grammar import child_of_type, field_text, text_of
from vetrepo.code.mutation_syntax import (
    OPPOSITE_COMPARISONS,
    OTHER_ARITHMETIC,
    code_in,
    first_in,
    has_neutral_operand,
    holder_of,
    is_call_for_effect,
    is_logging,
    only_guards_logging,
    sets_a_threshold,
    unbracketed,
    with_other_operator,
)

FUNCTIONS = frozenset({"function_definition"})

_COMPARISONS = OPPOSITE_COMPARISONS | {"in": "not in", "not in": "in", "is": "is not", "is not": "is"}
_NO_WORK_OF_THEIR_OWN = ("pass_statement", "global_statement", "nonlocal_statement", "try_statement")
_NOT_BEHAVIOUR = ("decorator", "parameters", "lambda_parameters", "assert_statement")
_NOT_NUMBERS = ("string", "concatenated_string", "list", "tuple", "set", "list_comprehension")
_FOR_DEBUGGING = ("__repr__", "__del__", "__hash__")
_ASKS_ABOUT_THE_PLATFORM = re.compile(
    r"version_info|sys\.platform|\bos\.name|\bplatform\.|\b_?(?:IS_)?(?:PY_?\d\w*|PYPY|WIN(?:DOWS|32)?|DEBUG)\b"
    r"|\bVERSION\b|__version__|__debug__|TYPE_CHECKING"
)


def never_runs(node: Node) -> bool:
    if node.type == "block" and node.parent and node.parent.type == "if_statement":
        return field_text(node.parent, "condition").endswith("TYPE_CHECKING")
    return node.type == "type"


def statement(node: Node, source: bytes) -> tuple[int, str, str] | None:
    if node.type == "elif_clause":  # nothing can go before it
        return _last_line(node), "%.0s", ""
    parent = node.parent
    if parent is None or parent.type not in ("module", "block") or node.is_extra or _is_inert(node):
        return None
    indent = source[source.rfind(b"\n", 0, node.start_byte) + 1 : node.start_byte]
    return _last_line(node), "%s; " if indent.strip() else f"%s\n{indent.decode()}", ""


def is_exempt(node: Node) -> bool:
    if (
        node.parent and node.parent.type == "raise_statement"
    ):  # whether an error is raised matters; its wording need not
        return True
    match node.type:
        case "call":
            return is_logging(node)
        case "function_definition":
            return field_text(node, "name") in _FOR_DEBUGGING
        case "if_statement" | "elif_clause":
            return only_guards_logging(node) or bool(_ASKS_ABOUT_THE_PLATFORM.search(field_text(node, "condition")))
        case "conditional_expression" | "comparison_operator":
            return bool(_ASKS_ABOUT_THE_PLATFORM.search(text_of(node)))
    return node.type in _NOT_BEHAVIOUR


def broken(node: Node) -> str | None:
    if node.type != "parenthesized_expression" and _is_condition(node):
        return _opposite(node)
    match node.type:
        case "comparison_operator":
            return _opposite(node)
        case "boolean_operator":
            return with_other_operator(node, node.child_by_field_name("operator"), {"and": "or", "or": "and"})
        case "binary_operator" | "augmented_assignment" if _is_arithmetic(node):
            return with_other_operator(node, node.child_by_field_name("operator"), OTHER_ARITHMETIC)
        case "true" | "false" if holder_of(node)[0].type == "return_statement":
            return "False" if node.type == "true" else "True"
        case "raise_statement":
            return "pass"
        case "expression_statement" if is_call_for_effect(node):
            return "pass"
    return None


def blanked(node: Node) -> str | None:
    value = first_in(node) if node.type == "return_statement" else None
    return "return None" if value and unbracketed(value).type != "none" and not is_logging(value) else None


def _last_line(node: Node) -> int:
    definition = node.child_by_field_name("definition") or node
    return next((child for child in definition.children if child.type == ":"), node).end_point[0] + 1


def _is_inert(node: Node) -> bool:
    """Docstrings, `...` and bare annotations are not statements that a test could miss."""
    if node.type == "expression_statement" and (value := first_in(node)):
        is_annotation = value.type == "assignment" and not value.child_by_field_name("right")
        return is_annotation or value.type in ("string", "concatenated_string", "ellipsis")
    return node.type in _NO_WORK_OF_THEIR_OWN or node.type == "case_clause"


def _is_condition(node: Node) -> bool:
    holder, part = holder_of(node)
    if node.is_extra:
        return False
    if holder.type == "conditional_expression":
        return code_in(holder)[1] == part
    if holder.type == "if_clause":
        return True
    return holder.type in ("if_statement", "elif_clause") and holder.child_by_field_name("condition") == part


def _opposite(node: Node) -> str:
    operators = node.children_by_field_name("operators")
    if len(operators) == 1 and (flipped := with_other_operator(node, operators[0], _COMPARISONS)):
        return flipped
    return field_text(node, "argument") if node.type == "not_operator" else f"not ({text_of(node)})"


def _is_arithmetic(node: Node) -> bool:
    """To subtract a string would only crash."""
    operands = [unbracketed(operand) for operand in code_in(node)]
    joins = any(operand.type in _NOT_NUMBERS or child_of_type(operand, "string") for operand in operands)
    return not (joins or has_neutral_operand(node) or sets_a_threshold(node))
