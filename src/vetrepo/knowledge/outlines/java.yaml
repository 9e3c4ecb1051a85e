language: java
query: |
  [(class_declaration name: (_) @name) (interface_declaration name: (_) @name) (record_declaration name: (_) @name)] @class
  (enum_declaration name: (_) @name) @class
  (enum_constant name: (_) @choice)
  (superclass (_) @base)
  (field_declaration type: (_) @type declarator: (variable_declarator name: (_) @name)) @field
  (record_declaration (formal_parameters (formal_parameter type: (_) @type name: (_) @name) @field))
  (method_declaration type: (_) @type name: (_) @name) @function
  [(lambda_expression) (constructor_declaration)] @function
  (method_declaration (formal_parameters (formal_parameter type: (_) @type name: (_) @name) @parameter))
  (lambda_expression parameters: (identifier) @name @parameter)
  [(annotation name: (_) @name) (marker_annotation name: (_) @name)] @annotation
  (annotation_argument_list (_) @argument)
  (element_value_pair key: (_) @name value: (_) @option)
  (method_invocation object: (_)? @receiver name: (_) @name) @call
  (argument_list (_) @argument)
  (local_variable_declaration type: (_) @type declarator: (variable_declarator name: (_) @name)) @variable
  (string_literal) @text
  [(identifier) (field_access) (method_reference) (class_literal) "static"] @word
