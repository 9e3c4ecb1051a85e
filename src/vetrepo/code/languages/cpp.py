import tree_sitter_cpp
from tree_sitter import Node

from vetrepo.code.languages import c
from vetrepo.code.languages.grammar import field_text, name_field, text_of

_QUERY = """
[(class_specifier body: (_)) (struct_specifier body: (_)) (namespace_definition name: (_))] @scope
[(for_range_loop) (catch_clause)] @branch
(binary_expression "and") @and
(binary_expression "or") @or
(lambda_expression) @closure
"""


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
    dialect=None,
)
