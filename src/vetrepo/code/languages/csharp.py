import re

import tree_sitter_c_sharp
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, field_text, name_field
from vetrepo.code.languages.preprocessor import with_plain_conditionals
from vetrepo.code.lines import blanked

_QUERY = """
[(method_declaration body: (_)) (constructor_declaration body: (_)) (destructor_declaration)
 (operator_declaration body: (_)) (conversion_operator_declaration body: (_)) (local_function_statement)
 (accessor_declaration body: (_)) (property_declaration value: (arrow_expression_clause))
 (indexer_declaration value: (arrow_expression_clause))] @function
[(class_declaration) (struct_declaration) (interface_declaration) (record_declaration)] @scope
(comment) @comment
(if_statement) @if
(if_statement "else" @else)
[(for_statement) (foreach_statement) (while_statement) (do_statement) (catch_clause) (conditional_expression)] @branch
[(switch_statement) (switch_expression)] @switch
(switch_section "case" @path)
((switch_expression_arm . (_) @path) (#not-eq? @path "_"))
["??" "??=" (conditional_access_expression) (preproc_if) (when_clause) (catch_filter_clause)] @path
[(binary_expression) (prefix_unary_expression) (postfix_unary_expression)] @operation
(goto_statement) @jump
[(lambda_expression) (anonymous_method_expression)] @closure
"""

_MARKS = """
(using_directive [(qualified_name) (identifier)] @import .)
((method_declaration name: (_) @entry) (#eq? @entry "Main"))
(global_statement) @entry
((method_declaration (attribute_list (attribute name: (_) @_attribute))) @test
  (#match? @_attribute "(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod)$"))
[(string_literal) (verbatim_string_literal) (raw_string_literal)] @string
"""

_OTHER_BRANCH = re.compile(rb"^[ \t]*#[ \t]*el(?:se|if).*", re.MULTILINE)


def _prepare(source: bytes) -> bytes:
    """The grammar skips whatever follows `#else`."""
    source = with_plain_conditionals(source)
    return blanked(source, [found.span() for found in _OTHER_BRANCH.finditer(source)])


def _name(node: Node) -> tuple[str, Node]:
    match node.type:
        case "operator_declaration" | "conversion_operator_declaration":
            name = f"operator {field_text(node, 'operator') or field_text(node, 'type')}"
            return name, node.child_by_field_name("parameters") or node
        case "indexer_declaration":
            return "this[]", node
        case "destructor_declaration":
            return f"~{field_text(node, 'name')}", node
    return name_field(node)


def _property(function: Node) -> str:
    accessors = function.parent if function.type == "accessor_declaration" else None
    return _name(accessors.parent)[0] if accessors and accessors.parent else ""


def _parameters(function: Node) -> int:
    listed = function.child_by_field_name("parameters")
    return sum(child.type in ("parameter", "params") for child in listed.children) if listed else 0


GRAMMAR = Grammar(
    tree_sitter_c_sharp.language,
    _QUERY,
    _MARKS,
    name_of=_name,
    owner_of=_property,
    parameters_of=_parameters,
    assertions=rb"Assert\.|\.(?:Verify\w*|Received|DidNotReceive)\(|\[ExpectedException",
    prepare=_prepare,
)
