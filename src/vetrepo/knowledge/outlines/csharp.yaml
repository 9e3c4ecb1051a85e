language: csharp
query: |
  [(class_declaration name: (_) @name) (record_declaration name: (_) @name) (enum_declaration name: (_) @name)] @class
  (enum_member_declaration name: (_) @choice)
  (base_list (_) @base)
  (property_declaration type: (_) @type name: (_) @name) @field
  (record_declaration (parameter_list (parameter type: (_) @type name: (_) @name) @field))
  [(method_declaration returns: (_) @type name: (_) @name) (local_function_statement name: (_) @name)] @function
  (lambda_expression) @function
  (_ parameters: (parameter_list (parameter type: (_)? @type name: (_) @name) @parameter))
  (implicit_parameter) @name @parameter
  (attribute name: (_) @name) @annotation
  [(attribute_argument) (argument)] @argument
  [(attribute_argument name: (_) @name (_) @option) (argument name: (_) @name (_) @option)]
  (invocation_expression function: [
    (identifier) @name
    (member_access_expression expression: (_) @receiver name: [(identifier) @name (generic_name (identifier) @name)])]) @call
  (variable_declaration type: (_) @type (variable_declarator name: (_) @name) @variable)
  (string_literal) @text
  [(identifier) (member_access_expression) (modifier)] @word
