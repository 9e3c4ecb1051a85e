import re

import tree_sitter_kotlin
from tree_sitter import Node

from vetrepo.code.languages.grammar import Grammar, child_of_type, count_children, name_field, text_of
from vetrepo.code.lines import blanked

_QUERY = """
[(function_declaration (function_body)) (anonymous_function) (secondary_constructor (block))
 (anonymous_initializer) (getter (function_body)) (setter (function_body))] @function
[(class_declaration) (object_declaration)] @scope
[(line_comment) (block_comment)] @comment
(if_expression) @if
(if_expression "else" @else)
[(for_statement) (while_statement) (do_while_statement) (catch_block)] @branch
(when_expression) @switch
(when_expression (when_entry) @path . [(line_comment) (block_comment)]* . (when_entry))
"?:" @path
[(binary_expression) (unary_expression)] @operation
(lambda_literal) @closure
"""

_MARKS = r"""
(import (qualified_identifier) @import)
((function_declaration name: (_) @entry) (#eq? @entry "main"))
((function_declaration (modifiers) @_modifiers) @test
  (#match? @_modifiers "@([\\w.]+\\.)?(Test|ParameterizedTest|RepeatedTest)\\b"))
[(string_literal) (multiline_string_literal)] @string
"""

_KEYWORDS = {"secondary_constructor": "constructor", "anonymous_initializer": "init", "getter": "get", "setter": "set"}

# The grammar loses a whole class whose primary constructor starts on a line of its own.
_DETACHED_CONSTRUCTOR = re.compile(
    rb"\bclass \w+(?:<.*>)?\n(?:[ \t]*(?://|@).*\n)*+"
    rb"[ \t]*(?:@?\w+ )*constructor\((?:[^()]|\((?:[^()]|\([^()]*\))*+\))*+\)"
)
# Nor does it know a guard in `when`. Read as `_?:`, which has the same length, a guard parses and costs one path.
_GUARD = re.compile(rb"(?m)^([ \t]*+)(?:else|(!?i[sn] [^\n{}=]{1,200}?|[\w.]++)) if (?=[^\n{}]{1,200}->)")


def _as_elvis(guard: re.Match[bytes]) -> bytes:
    return guard[1] + (guard[2] + b",_?:" if guard[2] else b"     _?:")


def _prepare(source: bytes) -> bytes:
    source = _GUARD.sub(_as_elvis, source)
    found = _DETACHED_CONSTRUCTOR.finditer(source)
    return blanked(source, [(source.index(b"\n", header.start()), header.end()) for header in found])


def _name(node: Node) -> tuple[str, Node]:
    if keyword := _KEYWORDS.get(node.type):
        return keyword, next((child for child in node.children if child.type == keyword), node)
    name, anchor = name_field(node)
    return name.strip("`"), anchor


def _property(function: Node) -> str:
    declared = child_of_type(function.parent, "variable_declaration") if function.type in ("getter", "setter") else None
    return text_of(child_of_type(declared, "identifier"))


def _parameters(function: Node) -> int:
    if function.type == "setter":
        return 1
    return count_children(child_of_type(function, "function_value_parameters"), "parameter")


GRAMMAR = Grammar(
    tree_sitter_kotlin.language,
    _QUERY,
    _MARKS,
    name_of=_name,
    owner_of=_property,
    parameters_of=_parameters,
    assertions=rb"\bshould[A-Z]|\b(?:coV|v)erify\w*\s*[({]|@Test\s*\(\s*expected\b",
    prepare=_prepare,
)
