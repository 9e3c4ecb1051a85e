"""Python's statements, and how to break them."""

import re

from tree_sitter import Node

from vetrepo.code.languages.grammar import child_of_type, field_text, text_of
from vetrepo.code.mutation.dialect import Dialect, code_in, first_in, holder_of, is_logging, unbracketed

_NO_WORK_OF_THEIR_OWN = ("pass_statement", "global_statement", "nonlocal_statement", "try_statement", "case_clause")
_NOT_NUMBERS = ("string", "concatenated_string", "list", "tuple", "set", "list_comprehension")
_FOR_DEBUGGING = ("__repr__", "__del__", "__hash__")
_ASKS_ABOUT_THE_PLATFORM = re.compile(
    r"version_info|sys\.platform|\bos\.name|\bplatform\.|\b_?(?:IS_)?(?:PY_?\d\w*|PYPY|WIN(?:DOWS|32)?|DEBUG)\b"
    r"|\bVERSION\b|__version__|__debug__|TYPE_CHECKING"
)


class Python(Dialect):
    functions = ("function_definition",)
    choices = ("if_statement", "elif_clause")
    not_behaviour = ("decorator", "parameters", "lambda_parameters", "assert_statement")
    comparisons = Dialect.comparisons | {"in": "not in", "is": "is not"}
    raising, nothing = "raise_statement", "pass"

    def never_runs(self, node: Node) -> bool:
        if node.type == "block" and node.parent and node.parent.type == "if_statement":
            return field_text(node.parent, "condition").endswith("TYPE_CHECKING")
        return node.type == "type"

    def statement(self, node: Node, source: bytes) -> tuple[int, str, str] | None:
        if node.type == "elif_clause":  # nothing can go before it
            return _last_line(node), "%.0s", ""
        parent = node.parent
        if parent is None or parent.type not in ("module", "block") or node.is_extra or _is_inert(node):
            return None
        indent = source[source.rfind(b"\n", 0, node.start_byte) + 1 : node.start_byte]
        return _last_line(node), "%s; " if indent.strip() else f"%s\n{indent.decode()}", ""

    def blanked(self, node: Node) -> str | None:
        value = first_in(node) if node.type == "return_statement" else None
        return "return None" if value and unbracketed(value).type != "none" and not is_logging(value) else None

    def joins(self, operation: Node) -> bool:
        operands = map(unbracketed, code_in(operation))
        return any(operand.type in _NOT_NUMBERS or child_of_type(operand, "string") for operand in operands)

    def asks_about_the_platform(self, node: Node) -> bool:
        is_test = node.type in ("conditional_expression", "comparison_operator")
        asked = text_of(node) if is_test else field_text(node, "condition") if node.type in self.choices else ""
        return bool(_ASKS_ABOUT_THE_PLATFORM.search(asked))

    def is_exempt(self, node: Node) -> bool:
        return super().is_exempt(node) or (node.type in self.functions and field_text(node, "name") in _FOR_DEBUGGING)

    def is_condition(self, node: Node) -> bool:
        holder, part = holder_of(node)
        if node.type == "comparison_operator" or holder.type == "if_clause":
            return True
        return code_in(holder)[1] == part if holder.type == "conditional_expression" else super().is_condition(node)

    def opposite(self, condition: Node) -> str:
        if condition.type == "not_operator":
            return field_text(condition, "argument")
        return self.other_comparison(condition) or f"not ({text_of(condition)})"


def _last_line(node: Node) -> int:
    definition = node.child_by_field_name("definition") or node
    return next((child for child in definition.children if child.type == ":"), node).end_point[0] + 1


def _is_inert(node: Node) -> bool:
    """Docstrings, `...` and bare annotations are not statements that a test could miss."""
    if node.type == "expression_statement" and (value := first_in(node)):
        is_annotation = value.type == "assignment" and not value.child_by_field_name("right")
        return is_annotation or value.type in ("string", "concatenated_string", "ellipsis")
    return node.type in _NO_WORK_OF_THEIR_OWN
