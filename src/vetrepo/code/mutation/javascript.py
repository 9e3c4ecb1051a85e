"""JavaScript's and TypeScript's statements, and how to break them."""

import re

from tree_sitter import Node

from vetrepo.code.languages.grammar import child_of_type, field_text, text_of
from vetrepo.code.mutation.dialect import Dialect, code_in, first_in, holder_of, unbracketed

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
_TEXTS = ("string", "template_string")
_ASKS_ABOUT_THE_PLATFORM = re.compile(
    r"NODE_ENV|__DEV__|import\.meta\.env|process\.(?:platform|version|browser)|\bDEBUG\b"
    r"|typeof\s+(?:window|document|self|global|globalThis|process|module|exports|define|require|navigator|[A-Z]\w+)\b"
)


class JavaScript(Dialect):
    functions = frozenset(
        "function_declaration function_expression generator_function generator_function_declaration arrow_function"
        " method_definition".split()
    )
    choices = ("if_statement", "ternary_expression")
    not_behaviour = ("decorator", "formal_parameters")
    raising, nothing = "throw_statement", ";"

    def never_runs(self, node: Node) -> bool:
        return node.type in _TYPES

    def statement(self, node: Node, source: bytes) -> tuple[int, str, str] | None:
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

    def blanked(self, node: Node) -> str | None:
        holder, part = holder_of(node)
        is_result = holder.type == "return_statement" or (
            holder.type == "arrow_function" and holder.child_by_field_name("body") == part
        )
        is_value = node.type not in ("statement_block", "parenthesized_expression", "null", "undefined", "comment")
        return "null" if is_result and is_value else None

    def joins(self, operation: Node) -> bool:
        return any(it.type in _TEXTS or child_of_type(it, *_TEXTS) for it in map(unbracketed, code_in(operation)))

    def asks_about_the_platform(self, node: Node) -> bool:
        is_test = node.type == "binary_expression"
        asked = text_of(node) if is_test else field_text(node, "condition") if node.type in self.choices else ""
        return bool(_ASKS_ABOUT_THE_PLATFORM.search(asked))

    def is_exempt(self, node: Node) -> bool:
        styles = node.type == "jsx_attribute" and text_of(first_in(node)) in ("className", "style", "sx", "key")
        return styles or super().is_exempt(node)


def _is_inert(node: Node) -> bool:
    """`"use strict"` and `super()` must stay first, and an export runs only if it holds a value."""
    if node.type == "export_statement":
        return not (node.child_by_field_name("value") or child_of_type(node, "lexical_declaration"))
    value = first_in(node) if node.type == "expression_statement" else None
    return value is not None and (
        value.type in ("string", "internal_module") or field_text(value, "function") == "super"
    )
