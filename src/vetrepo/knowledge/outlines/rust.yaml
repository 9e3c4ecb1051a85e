language: rust
annotations_precede: true
query: |
  [(struct_item name: (_) @name) (enum_item name: (_) @name)] @class
  (enum_variant name: (_) @choice)
  (field_declaration name: (_) @name type: (_) @type) @field
  (function_item name: (_) @name return_type: (_)? @type) @function
  (closure_expression) @function
  (parameter pattern: (_) @name type: (_) @type) @parameter
  (closure_parameters (identifier) @name @parameter)
  (attribute . [(identifier) @name (scoped_identifier name: (_) @name)]) @annotation
  (attribute (token_tree . (string_literal) @argument))
  (attribute (token_tree (identifier) @name . "=" . (string_literal) @argument @option))
  (call_expression function: [
    (identifier) @name
    (scoped_identifier path: (_) @receiver name: (_) @name)
    (field_expression value: (_) @receiver field: (_) @name)
    (generic_function function: [(identifier) @name (_ [path: (_) value: (_)] @receiver . (_) @name .)] type_arguments: (_ (_) @type))]) @call
  (arguments (_) @argument)
  (let_declaration pattern: (_) @name type: (_)? @type) @variable
  (const_item name: (_) @name) @variable
  (mod_item name: (_) @_name (#eq? @_name "tests")) @aside
  (string_literal) @text
  [(identifier) (scoped_identifier)] @word
