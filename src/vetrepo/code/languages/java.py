from collections.abc import Iterator

import tree_sitter_java
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, Imported, child_of_type, count_children, text_of

_QUERY = """
[(method_declaration body: (_)) (constructor_declaration) (compact_constructor_declaration)] @function
[(class_declaration) (interface_declaration) (enum_declaration) (record_declaration)] @scope
[(line_comment) (block_comment)] @comment
(if_statement) @if
"else" @else
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement) (catch_clause) (ternary_expression)] @branch
(switch_expression) @switch
["case" (guard)] @path
[(binary_expression) (unary_expression) (update_expression)] @operation
[(break_statement (identifier)) (continue_statement (identifier))] @jump
(lambda_expression) @closure
"""

_MARKS = r"""
(import_declaration) @import
((method_declaration (modifiers "static") name: (identifier) @entry) (#eq? @entry "main"))
((method_declaration (modifiers) @_modifiers name: (identifier) @_name) @test
  (#match? @_modifiers "@([\\w.]+\\.)?(Test|ParameterizedTest|RepeatedTest|TestFactory|Property)\\b"))
((method_declaration (modifiers "public") name: (identifier) @_name parameters: (_) @_none) @test
  (#match? @_name "^test") (#eq? @_none "()"))
(string_literal) @string
"""


def _parameters(method: Node) -> int:
    return count_children(method.child_by_field_name("parameters"), "formal_parameter", "spread_parameter")


def _imports(declaration: Node) -> Iterator[Imported]:
    module = text_of(child_of_type(declaration, "scoped_identifier", "identifier"))
    yield Imported(module, ("*",) if child_of_type(declaration, "asterisk") else ())


GRAMMAR = Grammar(
    tree_sitter_java.language,
    _QUERY,
    _MARKS,
    parameters_of=_parameters,
    imports_of=_imports,
    assertions=rb"\b(?:andExpect|verify)\w*\(|@Test\s*\(\s*expected\b",
)
