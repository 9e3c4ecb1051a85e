import re
from collections.abc import Iterator

import tree_sitter_python
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, Imported, field_text, text_of

_QUERY = """
(function_definition) @function
(class_definition) @scope
(comment) @comment
(expression_statement . (string) @comment .)
[(if_statement) (for_statement) (while_statement) (except_clause) (conditional_expression)] @branch
(elif_clause) @elif
(else_clause) @else
(match_statement) @switch
[(case_clause) (finally_clause)] @path
[(for_in_clause) (if_clause)] @elif
(lambda) @closure
[(binary_operator) (boolean_operator) (comparison_operator) (unary_operator) (not_operator)
 (augmented_assignment)] @operation
"""

_MARKS = r"""
[(import_statement) (import_from_statement) (future_import_statement)] @import
(module (if_statement condition: (comparison_operator) @entry
  (#match? @entry "^(__name__ *(==|in) *.{1,2}__main__|.__main__. *== *__name__)")))
((function_definition name: (identifier) @_name) @test (#match? @_name "^test"))
((decorated_definition (decorator) @_decorator definition: (_) @fixture) (#match? @_decorator "^@[\\w.]*fixture\\b"))
(string) @string
"""

_NOT_PARAMETERS = frozenset({"keyword_separator", "positional_separator", "comment", "line_continuation"})
_MAY_HOLD_OTHERS = re.compile(rb"[/#\\]|\*\s*,")  # asking the text is quicker than asking each child


def _parameters(function: Node) -> int:
    listed = function.child_by_field_name("parameters")
    if listed and _MAY_HOLD_OTHERS.search(listed.text or b""):
        return sum(child.type not in _NOT_PARAMETERS for child in listed.named_children)
    return listed.named_child_count if listed else 0


def _imports(statement: Node) -> Iterator[Imported]:
    names = tuple(field_text(name, "name") or text_of(name) for name in statement.children_by_field_name("name"))
    type_only = _is_for_type_checkers(statement)
    if module := "__future__" if statement.type.startswith("future") else field_text(statement, "module_name"):
        yield Imported("".join(module.split()), names or ("*",), type_only=type_only)
    else:
        yield from (Imported(name, type_only=type_only) for name in names)


def _is_for_type_checkers(node: Node) -> bool:
    while parent := node.parent:
        guarded = parent.type == "if_statement" and node.type == "block"
        if guarded and field_text(parent, "condition").rpartition(".")[2] == "TYPE_CHECKING":
            return True
        node = parent
    return False


GRAMMAR = Grammar(
    tree_sitter_python.language,
    _QUERY,
    _MARKS,
    parameters_of=_parameters,
    imports_of=_imports,
    assertions=rb"\b(?:raises|warns|deprecated_call|fnmatch_lines|failUnless\w*|failIf\w*)\(|\braise AssertionError",
)
