"""JavaScript's and TypeScript's statements, and how to break them. The members are those of `Dialect`."""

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

FUNCTIONS = frozenset(
    "function_declaration function_expression generator_function generator_function_declaration arrow_function"
    " method_definition".split()
)

_COMPARISONS = OPPOSITE_COMPARISONS | {"===": "!==", "!==": "==="}
_LOGIC = {"&&": "||", "||": "&&"}
_STATEMENTS = frozenset(
    "expression_statement lexical_declaration variable_declaration return_statement throw_statement if_statement"
    " switch_statement for_statement for_in_statement while_statement do_statement break_statement"
    " continue_statement export_statement".split()
)
_LISTS = ("program", "statement_block", "switch_case", "switch_default")
_ONE_STATEMENT_FIELDS = ("body", "consequence")
_TYPES = frozenset(
    "type_annotation type_arguments type_parameters type_alias_declaration interface_declaration"
    " ambient_declaration".split()
)
_NOT_BEHAVIOUR = ("decorator", "formal_parameters")
_ASKS_ABOUT_THE_PLATFORM = re.compile(
    r"NODE_ENV|__DEV__|import\.meta\.env|process\.(?:platform|version|browser)|\bDEBUG\b"
    r"|typeof\s+(?:window|document|self|global|globalThis|process|module|exports|define|require|navigator|[A-Z]\w+)\b"
)


def never_runs(node: Node) -> bool:
    return node.type in _TYPES


def statement(node: Node, source: bytes) -> tuple[int, str, str] | None:
    parent, line = node.parent, node.start_point[0] + 1
    if parent is None:
        return None
    if parent.type == "arrow_function" and node.type != "statement_block":
        return (line, "(%s, ", ")") if parent.child_by_field_name("body") == node else None
    if node.type not in _STATEMENTS or _is_inert(node):
        return None
    if parent.type in _LISTS:
        return line, "%s; ", ""
    stands_alone = parent.type == "else_clause" or node in map(parent.child_by_field_name, _ONE_STATEMENT_FIELDS)
    return (line, "{ %s; ", " }") if stands_alone and parent.type != "labeled_statement" else None


def is_exempt(node: Node) -> bool:
    if (
        node.parent and node.parent.type == "throw_statement"
    ):  # whether an error is thrown matters; its wording need not
        return True
    match node.type:
        case "call_expression":
            return is_logging(node)
        case "if_statement" | "ternary_expression":
            return only_guards_logging(node) or bool(_ASKS_ABOUT_THE_PLATFORM.search(field_text(node, "condition")))
        case "binary_expression":
            return bool(_ASKS_ABOUT_THE_PLATFORM.search(text_of(node)))
        case "jsx_attribute":
            return text_of(first_in(node)) in ("className", "style", "sx", "key")
    return node.type in _NOT_BEHAVIOUR


def broken(node: Node) -> str | None:
    if node.type != "parenthesized_expression" and _is_condition(node):
        return _opposite(node)
    operator = node.child_by_field_name("operator")
    match node.type:
        case "binary_expression" if operator and operator.type not in OTHER_ARITHMETIC:
            return with_other_operator(node, operator, _COMPARISONS | _LOGIC)
        case "binary_expression" | "augmented_assignment_expression" if _is_arithmetic(node):
            return with_other_operator(node, operator, OTHER_ARITHMETIC)
        case "true" | "false" if holder_of(node)[0].type == "return_statement":
            return "false" if node.type == "true" else "true"
        case "throw_statement":
            return ";"
        case "expression_statement" if is_call_for_effect(node):
            return ";"
    return None


def blanked(node: Node) -> str | None:
    holder, part = holder_of(node)
    is_result = holder.type == "return_statement" or (
        holder.type == "arrow_function" and holder.child_by_field_name("body") == part
    )
    is_value = node.type not in ("statement_block", "parenthesized_expression", "null", "undefined", "comment")
    return "null" if is_result and is_value else None


def _is_inert(node: Node) -> bool:
    """`"use strict"` and `super()` must stay first, and an export runs only if it holds a value."""
    if node.type == "export_statement":
        return not (node.child_by_field_name("value") or child_of_type(node, "lexical_declaration"))
    value = first_in(node) if node.type == "expression_statement" else None
    return value is not None and (
        value.type in ("string", "internal_module") or field_text(value, "function") == "super"
    )


def _is_condition(node: Node) -> bool:
    holder, part = holder_of(node)
    is_choice = holder.type in ("if_statement", "ternary_expression")
    return is_choice and not node.is_extra and holder.child_by_field_name("condition") == part


def _opposite(node: Node) -> str:
    operator = node.child_by_field_name("operator")
    if operator and operator.type == "!":
        return field_text(node, "argument")
    return with_other_operator(node, operator, _COMPARISONS) or f"!({text_of(node)})"


def _is_arithmetic(node: Node) -> bool:
    """Text that is joined is mostly a message."""
    operands = [unbracketed(operand) for operand in code_in(node)]
    text = ("string", "template_string")
    joins = any(operand.type in text or child_of_type(operand, *text) for operand in operands)
    return not (joins or has_neutral_operand(node) or sets_a_threshold(node))
