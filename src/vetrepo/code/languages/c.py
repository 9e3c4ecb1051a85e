import re

import tree_sitter_c
from tree_sitter import Node

from vetrepo.code.languages.grammar import ANONYMOUS, Grammar, text_of
from vetrepo.code.languages.preprocessor import with_plain_conditionals

_QUERY = """
(function_definition
  declarator: [(function_declarator) (pointer_declarator) (parenthesized_declarator) (attributed_declarator)]
  body: (_)) @function
(comment) @comment
(if_statement) @if
(else_clause "else" @else)
[(for_statement) (while_statement) (do_statement) (conditional_expression)] @branch
(switch_statement) @switch
["case" "#if" "#ifdef" "#ifndef" "#elif"] @path
[(binary_expression) (unary_expression) (update_expression)] @operation
(goto_statement) @jump
"""

_MARKS = r"""
(preproc_include path: (_) @import)
(function_definition declarator: (function_declarator declarator: (identifier) @entry (#eq? @entry "main")))
((function_definition declarator: (function_declarator declarator: (identifier) @_name)) @test
  (#match? @_name "^(test_|(TYPED_|START_)?TEST(_[FP])?$|BOOST_\\w+_TEST_CASE$)"))
(string_literal) @string
"""

_CPP_HEADER = re.compile(rb"^[ \t]*(?:template\s*<|namespace\b|class\s+\w|(?:public|private):)|\bstd::", re.MULTILINE)


def signature_of(function: Node) -> Node | None:
    """The innermost declarator with a parameter list: `int *(*pick(int a))(void)` has two."""
    signature = None
    node = function.child_by_field_name("declarator")
    while node and (node.type.endswith("declarator") or node.type in ("qualified_identifier", "operator_cast")):
        if node.type.endswith("function_declarator"):
            signature = node
        node = node.child_by_field_name("declarator") or next(reversed(node.named_children), None)
    return signature


def _name(function: Node) -> tuple[str, Node]:
    signature = signature_of(function)
    # `TEST(name) { … }` reads as a function called `(name)` that returns a TEST.
    name = (signature or function).child_by_field_name("declarator")
    return (text_of(name).strip("()"), name) if name else (ANONYMOUS, function)


def _parameters(function: Node) -> int:
    listed = signature.child_by_field_name("parameters") if (signature := signature_of(function)) else None
    return sum(not child.is_extra and child.text != b"void" for child in listed.named_children) if listed else 0


def _header_as_cpp(suffix: str, source: bytes) -> Grammar | None:
    if suffix != "h" or not _CPP_HEADER.search(source):
        return None
    from vetrepo.code.languages import cpp  # it builds on this module

    return cpp.GRAMMAR


GRAMMAR = Grammar(
    tree_sitter_c.language,
    _QUERY,
    _MARKS,
    name_of=_name,
    parameters_of=_parameters,
    assertions=rb"\b(?:[A-Z]+_)?(?:ASSERT|EXPECT|CHECK|REQUIRE)\w*\s*\(|\bck_assert",
    prepare=with_plain_conditionals,
    dialect=_header_as_cpp,
)
