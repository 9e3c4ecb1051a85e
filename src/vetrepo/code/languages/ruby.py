import tree_sitter_ruby

from vetrepo.code.languages.grammar import Grammar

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
(binary ["&&" "and"]) @and
(binary ["||" "or"]) @or
[(block) (do_block)] @closure
"""

_MARKS = r"""
(call !receiver method: (_) @_method arguments: (argument_list . (string) @import)
  (#any-of? @_method "require" "require_relative"))
(program (if condition: (_) @entry (#match? @entry "__FILE__ *== *\\$|\\$\\w+ *== *__FILE__")))
((method name: (_) @_name) @test (#match? @_name "^test_"))
((call !receiver method: (_) @_method block: (_)) @test (#any-of? @_method "it" "specify" "test" "scenario"))
[(string) (heredoc_body)] @string
"""

GRAMMAR = Grammar(
    tree_sitter_ruby.language,
    _QUERY,
    _MARKS,
    assertions=rb"\b(?:assert|refute)\w*|\.(?:must|wont)_\w|\bshould(?:_not)?\b|\bis_expected\b",
)
