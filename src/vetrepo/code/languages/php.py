from collections.abc import Iterator

import tree_sitter_php
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, Imported, child_of_type, text_of

_QUERY = """
[(function_definition) (method_declaration body: (_))] @function
(anonymous_function) @block
[(class_declaration) (trait_declaration) (enum_declaration)] @scope
[(comment) (text)] @comment
(if_statement) @if
(else_if_clause) @elif
(else_clause "else" @else)
[(for_statement) (foreach_statement) (while_statement) (do_statement) (catch_clause) (conditional_expression)] @branch
[(switch_statement) (match_expression)] @switch
[(case_statement) (match_conditional_expression)] @path
[(binary_expression) (unary_op_expression) (update_expression) (augmented_assignment_expression)] @operation
[(goto_statement) (break_statement (integer)) (continue_statement (integer))] @jump
(arrow_function) @closure
"""

_MARKS = r"""
[(namespace_use_declaration) (require_expression) (require_once_expression)
 (include_expression) (include_once_expression)] @import
((method_declaration name: (_) @_name) @test (#match? @_name "^test"))
((method_declaration attributes: (_) @_attributes) @test (#match? @_attributes "\\bTest\\b"))
((comment) @_docblock . (method_declaration) @test (#match? @_docblock "@test\\b"))
((function_call_expression function: (name) @_name arguments: (arguments (argument (anonymous_function)))) @test
  (#any-of? @_name "it" "test"))
[(string) (encapsed_string) (heredoc) (nowdoc)] @string
"""


def _imports(node: Node) -> Iterator[Imported]:
    if node.type != "namespace_use_declaration":
        while node.named_child_count and node.type not in ("string", "encapsed_string"):  # `__DIR__ . "/cart.php"`
            node = node.named_children[-1]
        if (path := text_of(node).strip("\"'")).endswith(".php"):
            yield Imported(path)
        return
    group = child_of_type(node, "namespace_use_group")
    prefix = text_of(child_of_type(node, "namespace_name")) + "\\" if group else ""
    for clause in (group or node).named_children:
        if clause.type == "namespace_use_clause":
            yield Imported(prefix + text_of(child_of_type(clause, "qualified_name", "name")))


GRAMMAR = Grammar(
    tree_sitter_php.language_php, _QUERY, _MARKS, imports_of=_imports, assertions=rb"->expects\(", opening=b"<?php"
)
