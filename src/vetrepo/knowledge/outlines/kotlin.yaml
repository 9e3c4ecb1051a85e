language: kotlin
query: |
  [(class_declaration name: (_) @name) (object_declaration name: (_) @name)] @class
  (enum_entry (identifier) @choice)
  (delegation_specifier) @base
  (class_parameter (identifier) @name . [(user_type) (nullable_type)] @type) @field
  (class_body (property_declaration (variable_declaration . (identifier) @name (_)? @type)) @field)
  (function_declaration name: (_) @name) @function
  (lambda_literal) @function
  (parameter . (identifier) @name (_) @type) @parameter
  (lambda_parameters (variable_declaration . (identifier) @name) @parameter)
  (annotation [(user_type) @name (constructor_invocation (user_type) @name)]) @annotation
  (call_expression . [(identifier) @name (navigation_expression . (_) @receiver (identifier) @name .)]) @call
  (call_expression . (call_expression) . (annotated_lambda)) @continued
  [(value_argument) (annotated_lambda) (type_projection)] @argument
  (value_argument . (identifier) @name . "=" . (_) @option)
  (block (property_declaration (variable_declaration . (identifier) @name (_)? @type)) @variable)
  (source_file (property_declaration (variable_declaration . (identifier) @name)) @variable)
  (string_literal) @text
  [(identifier) (navigation_expression)] @word
