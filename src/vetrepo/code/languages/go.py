import tree_sitter_go
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, child_of_type, field_text

_QUERY = """
[(function_declaration body: (_)) (method_declaration body: (_)) (func_literal)] @function
(comment) @comment
(if_statement) @if
"else" @else
(for_statement) @branch
[(expression_switch_statement) (type_switch_statement) (select_statement)] @switch
"case" @path
[(binary_expression) (unary_expression) (inc_statement) (dec_statement)] @operation
[(goto_statement) (break_statement (label_name)) (continue_statement (label_name))] @jump
"""

_MARKS = """
(import_spec path: (_) @import)
((function_declaration name: (_) @entry) (#eq? @entry "main"))
((function_declaration name: (_) @_name) @test (#match? @_name "^(Test|Fuzz)($|[^a-z])") (#not-eq? @_name "TestMain"))
((method_declaration name: (_) @_name parameters: (_) @_none) @test (#match? @_name "^Test[^a-z]") (#eq? @_none "()"))
[(interpreted_string_literal) (raw_string_literal)] @string
"""


def _receiver(function: Node) -> str:
    receiver = child_of_type(function.child_by_field_name("receiver"), "parameter_declaration")
    return field_text(receiver, "type").lstrip("*").partition("[")[0] if receiver else ""


def _parameters(function: Node) -> int:
    listed = function.child_by_field_name("parameters")
    groups = [child for child in listed.named_children if not child.is_extra] if listed else []
    return sum(len(group.children_by_field_name("name")) or 1 for group in groups)  # `a, b int` is one group


GRAMMAR = Grammar(
    tree_sitter_go.language,
    _QUERY,
    _MARKS,
    owner_of=_receiver,
    parameters_of=_parameters,
    assertions=rb"\b(?:t|tb|tt)\.(?:Errorf?|Fatalf?|Fail|FailNow)\(|\brequire\.[A-Z]",
)
