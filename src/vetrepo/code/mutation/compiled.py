"""Go's, Java's and Rust's statements, and how to break them so that they still compile."""

from tree_sitter import Node

from vetrepo.code.languages.grammar import text_of
from vetrepo.code.mutation.dialect import Dialect, first_in

_LISTS = frozenset("statement_list block constructor_body switch_block_statement_group".split())
# These hold other statements, or leave no instruction that coverage could see.
_NO_STATEMENT = frozenset(
    """statement_list block unsafe_block labeled_statement switch_label try_statement do_statement loop_expression label
    empty_statement break_statement continue_statement const_declaration type_declaration class_declaration
    use_declaration attribute_item""".split()
)
_BODIES = ("consequence", "body")
_DECLARATIONS = ("local_variable_declaration", "let_declaration", "var_declaration")


class Compiled(Dialect):
    functions = frozenset(
        "function_declaration method_declaration func_literal constructor_declaration function_item".split()
    )
    choices = ("if_statement", "if_expression", "ternary_expression")
    not_behaviour = ("throw_statement", "annotation", "macro_invocation", "assert_statement")

    def never_runs(self, node: Node) -> bool:
        """Rust keeps its tests beside the code."""
        before = node.prev_named_sibling if node.type in ("mod_item", "function_item") else None
        while before and (before.type == "attribute_item" or before.is_extra):
            if not before.is_extra and text_of(before).endswith(("cfg(test)]", "[test]", "::test]")):
                return True
            before = before.prev_named_sibling
        return False

    def statement(self, node: Node, source: bytes) -> tuple[int, str, str] | None:
        """The toolchain measures coverage, so only a comment is ever put before one."""
        inner = (first_in(node) or node) if node.type == "expression_statement" else node
        if not node.parent or node.parent.type not in _LISTS or node.is_extra:
            return None
        only_declares = inner.type in _DECLARATIONS and "=" not in text_of(inner)
        if inner.type in _NO_STATEMENT or inner.type.endswith("_item") or only_declares:
            return None
        body = next(filter(None, map(inner.child_by_field_name, _BODIES)), None)
        ends = node.start_point if "switch_statement" in node.type else body.start_point if body else node.end_point
        return ends[0] + 1, "/* %s */ ", ""

    def joins(self, operation: Node) -> bool:
        return '"' in text_of(operation)

    def opposite(self, condition: Node) -> str | None:
        binds_names = condition.type in ("let_condition", "let_chain", "instanceof_expression")
        return None if binds_names else super().opposite(condition)
