language: php
query: |
  (class_declaration name: (_) @name) @class
  (base_clause (_) @base)
  [(method_declaration name: (_) @name) (function_definition name: (_) @name)] @function
  [(anonymous_function) (arrow_function)] @function
  (simple_parameter type: (_)? @type name: (_) @name) @parameter
  (attribute . (_) @name) @annotation
  (function_call_expression function: (name) @name) @call
  (member_call_expression object: (_) @receiver name: (_) @name) @call
  (scoped_call_expression scope: (_) @receiver name: (_) @name) @call
  (argument) @argument
  (argument name: (_) @name (_) @option)
  (array_element_initializer . (_) @name . "=>" . (_) @option)
  (assignment_expression left: (variable_name) @name right: (_) @variable)
  [(string) (encapsed_string)] @text
  [(variable_name) (class_constant_access_expression)] @word
