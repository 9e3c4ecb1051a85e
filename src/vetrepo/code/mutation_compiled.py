"""Go's, Java's and Rust's statements, and how to break them so that they still compile. See `Dialect`."""

from tree_sitter import Node

from vetrepo.code.languages.grammar import field_text, text_of
from vetrepo.code.mutation_syntax import (
    OPPOSITE_COMPARISONS,
    OTHER_ARITHMETIC,
    code_in,
    has_neutral_operand,
    holder_of,
    is_logging,
    only_guards_logging,
    sets_a_threshold,
    unbracketed,
    with_other_operator,
)

FUNCTIONS = frozenset(
    "function_declaration method_declaration func_literal constructor_declaration function_item".split()
)

_LISTS = frozenset("statement_list block constructor_body switch_block_statement_group".split())
# These hold other statements, or leave no instruction that coverage could see.
_NO_STATEMENT = frozenset(
    """statement_list block unsafe_block labeled_statement switch_label try_statement do_statement loop_expression label
    empty_statement break_statement continue_statement const_declaration type_declaration class_declaration
    use_declaration attribute_item""".split()
)
_BODIES = ("consequence", "body")
_CHOICES = ("if_statement", "if_expression", "ternary_expression")
_LOGIC = {"&&": "||", "||": "&&"}
_NOT_BEHAVIOUR = ("throw_statement", "annotation", "macro_invocation", "assert_statement")


def never_runs(node: Node) -> bool:
    """Rust keeps its tests beside the code."""
    before = node.prev_named_sibling if node.type in ("mod_item", "function_item") else None
    while before and (before.type == "attribute_item" or before.is_extra):
        if not before.is_extra and text_of(before).endswith(("cfg(test)]", "[test]", "::test]")):
            return True
        before = before.prev_named_sibling
    return False


def statement(node: Node, source: bytes) -> tuple[int, str, str] | None:
    """The toolchain measures coverage, so only a comment is ever put before one."""
    inner = code_in(node)[0] if node.type == "expression_statement" and code_in(node) else node
    if not node.parent or node.parent.type not in _LISTS or node.is_extra:
        return None
    if inner.type in _NO_STATEMENT or inner.type.endswith("_item") or _declares_only(inner):
        return None
    body = next(filter(None, map(inner.child_by_field_name, _BODIES)), None)
    ends = node.start_point if "switch_statement" in node.type else body.start_point if body else node.end_point
    return ends[0] + 1, "/* %s */ ", ""


def is_exempt(node: Node) -> bool:
    if node.type in _CHOICES:
        return only_guards_logging(node)
    return node.type in _NOT_BEHAVIOUR or is_logging(node)


def broken(node: Node) -> str | None:
    operator, (holder, part) = node.child_by_field_name("operator"), holder_of(node)
    if holder.type in _CHOICES and holder.child_by_field_name("condition") == part and unbracketed(node) == node:
        binds_names = node.type in ("let_condition", "let_chain", "instanceof_expression") or node.is_extra
        return (
            None if binds_names else with_other_operator(node, operator, OPPOSITE_COMPARISONS) or f"!({text_of(node)})"
        )
    if node.type == "binary_expression" and operator and operator.type not in OTHER_ARITHMETIC:
        return with_other_operator(node, operator, OPPOSITE_COMPARISONS | _LOGIC)
    if operator and operator.type in OTHER_ARITHMETIC and field_text(node, "right") and _is_arithmetic(node):
        return with_other_operator(node, operator, OTHER_ARITHMETIC)
    if node.type in ("true", "false", "boolean_literal") and text_of(
        holder.parent if holder.type == "expression_list" else holder
    ).startswith("return"):
        return "false" if text_of(node) == "true" else "true"
    return None


def blanked(node: Node) -> str | None:
    return None  # no value fits every type


def _declares_only(node: Node) -> bool:
    return node.type in ("local_variable_declaration", "let_declaration", "var_declaration") and "=" not in text_of(
        node
    )


def _is_arithmetic(node: Node) -> bool:
    joins_text = '"' in text_of(node)
    return not (joins_text or has_neutral_operand(node) or sets_a_threshold(node))
