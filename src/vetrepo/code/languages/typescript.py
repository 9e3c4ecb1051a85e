import tree_sitter_typescript

from vetrepo.code.languages import javascript

_QUERY = f"""{javascript.SHARED_QUERY}
[(abstract_class_declaration) (internal_module)] @scope
(required_parameter value: (_)) @path
"""

# `<T>value` is a cast in one and an element in the other, so there are two grammars.
TSX = javascript.GRAMMAR._replace(load=tree_sitter_typescript.language_tsx, query=_QUERY, dialect=None)
GRAMMAR = TSX._replace(
    load=tree_sitter_typescript.language_typescript,
    dialect=lambda suffix, _source: TSX if suffix == "tsx" else None,
)
