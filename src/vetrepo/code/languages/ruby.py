import tree_sitter_ruby
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, child_of_type, name_field, text_of

_QUERY = """
[(method) (singleton_method)] @function
[(class) (module)] @scope
(comment) @comment
[(if) (unless) (while) (until) (for) (rescue) (conditional)
 (if_modifier) (unless_modifier) (while_modifier) (until_modifier) (rescue_modifier)] @branch
(elsif) @elif
[(if (else) @else) (unless (else) @else) (elsif (else) @else)]
[(case) (case_match)] @switch
[(when) (in_clause) (ensure) (if_guard) (unless_guard) "||=" "&&="] @path
[(binary) (unary) (operator_assignment)] @operation
[(block) (do_block)] @closure
((call !receiver method: (_) @_method block: (_) @block) (#eq? @_method "it"))
"""

_MARKS = r"""
(call !receiver method: (_) @_method arguments: (argument_list . (string) @import)
  (#any-of? @_method "require" "require_relative"))
(program (if condition: (_) @entry (#match? @entry "__FILE__ *== *\\$|\\$\\w+ *== *__FILE__")))
((method name: (_) @_name) @test (#match? @_name "^test_"))
((call !receiver method: (_) @_method block: (_)) @test (#any-of? @_method "it" "specify" "test" "scenario"))
[(string) (heredoc_body)] @string
"""


def _name(node: Node) -> tuple[str, Node]:
    if node.type.endswith("block") and (example := node.parent):
        return f"it {text_of(child_of_type(example, 'argument_list'))}".strip(), node
    return name_field(node)


GRAMMAR = Grammar(
    tree_sitter_ruby.language,
    _QUERY,
    _MARKS,
    name_of=_name,
    assertions=rb"\b(?:assert|refute)\w*|\.(?:must|wont)_\w|\bshould(?:_not)?\b|\bis_expected\b",
)
