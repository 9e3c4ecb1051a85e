language: ruby
query: |
  (class name: (_) @name) @class
  (superclass (_) @base)
  (method name: (_) @name) @function
  (call receiver: (_)? @receiver method: (_) @name) @call
  (argument_list (_) @argument)
  [(do_block) (block)] @argument @function
  (pair key: [(hash_key_symbol) (simple_symbol)] @name value: (_) @option)
  (pair key: (string) value: (_) @option)
  [(string) (simple_symbol) (bare_symbol) (bare_string)] @text
  [(identifier) (constant)] @word
