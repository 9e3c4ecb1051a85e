from collections.abc import Iterator

import tree_sitter_rust
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, Imported, count_children, field_text, name_field, text_of

_QUERY = r"""
(function_item) @function
[(impl_item) (trait_item) (mod_item)] @scope
[(line_comment) (block_comment)] @comment
(if_expression) @if
(else_clause "else" @else)
[(for_expression) (while_expression) (loop_expression)] @branch
(match_expression) @switch
(match_block (match_arm) @path . [(line_comment) (block_comment)]* . (match_arm))
[(try_expression) (match_pattern condition: (_)) (let_declaration alternative: (_))] @path
(let_chain "&&" @and)
[(binary_expression) (unary_expression) (compound_assignment_expr)] @operation
[(break_expression (label)) (continue_expression (label))] @jump
(closure_expression) @closure
((attribute_item) @_attribute . (mod_item) @test_code (#eq? @_attribute "#[cfg(test)]"))
"""

# Other attributes and comments. With `*`, a long run of them would take the query minutes.
_BETWEEN = " . ".join(["[(attribute_item) (line_comment)]?"] * 3)
_MARKS = rf"""
(use_declaration argument: (_) @import)
(mod_item !body) @import
(source_file (function_item name: (_) @entry (#eq? @entry "main")))
((attribute_item) @_attribute . {_BETWEEN} . (function_item) @test
  (#match? @_attribute "^#\\[(\\w+::)*(rs)?test\\b"))
((attribute_item) @_attribute . {_BETWEEN} . (function_item) @expects_failure
  (#match? @_attribute "^#\\[should_panic"))
[(string_literal) (raw_string_literal)] @string
"""


def _name(node: Node) -> tuple[str, Node]:
    return (field_text(node, "type").partition("<")[0], node) if node.type == "impl_item" else name_field(node)


def _parameters(function: Node) -> int:
    return count_children(function.child_by_field_name("parameters"), "parameter", "self_parameter")


def _imports(node: Node) -> Iterator[Imported]:
    """Each path in full, as the top of the file would write it."""
    inline, outer = 0, node.parent
    while outer:
        inline, outer = inline + (outer.type == "mod_item"), outer.parent
    waiting = [("", node)]
    while waiting:
        prefix, part = waiting.pop()
        if part.type == "mod_item":
            yield Imported(f"self::{field_text(part, 'name')}")
        elif part.type == "use_list":
            waiting += [(prefix, child) for child in reversed(part.named_children) if not child.is_extra]
        elif listed := part.child_by_field_name("list"):
            waiting.append((f"{prefix}{field_text(part, 'path')}::", listed))
        else:
            path = prefix + (field_text(part, "path") if part.type == "use_as_clause" else text_of(part))
            yield Imported(path.replace("super::", "self::", inline).removesuffix("::*").removesuffix("::self"))


GRAMMAR = Grammar(
    tree_sitter_rust.language,
    _QUERY,
    _MARKS,
    name_of=_name,
    parameters_of=_parameters,
    imports_of=_imports,
    assertions=rb"\bpanic!|\.unwrap_err\(",
)
