language: go
query: |
  (type_spec name: (_) @name type: (struct_type)) @class
  (field_declaration name: (_) @name type: (_) @type) @field
  (field_declaration !name type: (_) @base)
  (function_declaration name: (_) @name result: (_)? @type) @function
  (method_declaration name: (_) @name result: (_)? @type) @function
  (func_literal) @function
  (_ parameters: (parameter_list (parameter_declaration name: (_) @name type: (_) @type) @parameter))
  (call_expression function: [(identifier) @name (selector_expression operand: (_) @receiver field: (_) @name)]) @call
  (argument_list (_) @argument)
  (short_var_declaration left: (expression_list . (_) @name) right: (_) @variable)
  (assignment_statement left: (expression_list . (_) @name) right: (_) @variable)
  (var_spec name: (_) @name type: (_)? @type) @variable
  (const_spec name: (_) @name) @variable
  [(interpreted_string_literal) (raw_string_literal)] @text
  [(identifier) (selector_expression) (type_identifier) (false)] @word
