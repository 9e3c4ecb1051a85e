import re

import tree_sitter_cpp
from tree_sitter import Node

from vetrepo.code.languages import c
from vetrepo.code.languages.grammar import field_text, name_field, text_of
from vetrepo.code.languages.preprocessor import with_plain_conditionals
from vetrepo.code.lines import blanked

_QUERY = """
(function_definition declarator: [(reference_declarator) (operator_cast) (qualified_identifier)] body: (_)) @function
[(class_specifier body: (_)) (struct_specifier body: (_)) (namespace_definition name: (_))] @scope
[(for_range_loop) (catch_clause)] @branch
(lambda_expression) @closure
"""

# `class API Cart {` would read as a function, and `void add() LOCKED(mutex) {` as one called LOCKED.
_ANNOTATING_MACROS = (
    re.compile(rb"\b(?:class|struct) ([A-Z][A-Z\d_]+) (?!final\b)\w+(?: final)?\s*[:{]"),
    re.compile(rb"\)(?: const)?(?: override)?(?: |\n {4,})([A-Z]+_[A-Z\d_]+(?:\([^()\n]*\))?) \{"),
)


def _prepare(source: bytes) -> bytes:
    macros = [found.span(1) for pattern in _ANNOTATING_MACROS for found in pattern.finditer(source)]
    return with_plain_conditionals(blanked(source, macros))


def _qualifiers_and_name(function: Node) -> tuple[list[str], Node | None]:
    signature = c.signature_of(function)
    name = signature.child_by_field_name("declarator") if signature else None
    name = name or function.child_by_field_name("declarator")
    qualifiers = []
    while name and name.type == "qualified_identifier":
        qualifiers.append(field_text(name, "scope").partition("<")[0])
        name = name.child_by_field_name("name")
    return qualifiers, name


def _name(node: Node) -> tuple[str, Node]:
    if node.type != "function_definition" or not (name := _qualifiers_and_name(node)[1]):
        return name_field(node)
    return (f"operator {field_text(name, 'type')}" if name.type == "operator_cast" else text_of(name)), name


GRAMMAR = c.GRAMMAR._replace(
    load=tree_sitter_cpp.language,
    query=c.GRAMMAR.query + _QUERY,
    name_of=_name,
    owner_of=lambda function: ".".join(filter(None, _qualifiers_and_name(function)[0])),
    prepare=_prepare,
    dialect=None,
)
