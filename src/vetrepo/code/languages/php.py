import tree_sitter_php

from vetrepo.code.languages.grammar import Grammar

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
(namespace_use_clause . (_) @import)
((method_declaration name: (_) @_name) @test (#match? @_name "^test"))
((method_declaration attributes: (_) @_attributes) @test (#match? @_attributes "\\bTest\\b"))
((comment) @_docblock . (method_declaration) @test (#match? @_docblock "@test\\b"))
((function_call_expression function: (name) @_name arguments: (arguments (argument (anonymous_function)))) @test
  (#any-of? @_name "it" "test"))
[(string) (encapsed_string) (heredoc) (nowdoc)] @string
"""

GRAMMAR = Grammar(tree_sitter_php.language_php, _QUERY, _MARKS, assertions=rb"->expects\(", opening=b"<?php")
