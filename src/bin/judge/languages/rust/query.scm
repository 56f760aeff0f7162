; What the judge looks for in Rust.
; source/mod.rs and decision.rs explain the names.

(function_item name: (_) @name parameters: (_) @parameters) @function
(closure_expression) @lambda
(parameters (parameter) @parameter) @parameters

((function_item return_type: (_) @type) @not_boolean (#not-eq? @type "bool"))

(impl_item
  type: [(type_identifier) @name (scoped_type_identifier name: (_) @name)]) @owner
(mod_item name: (_) @name body: (_)) @owner

(source_file (function_item name: (_) @main (#eq? @main "main")))

; A file from a repository of solutions refers to its neighbours, which are not
; here. Their trait only forwards the call.
(source_file
  (use_declaration argument: (_) @path
    (#match? @path "^(super|crate)::(.*::)?(Solution|[*])$")) @erase)
(source_file
  (impl_item trait: (_) @path (#match? @path "^(super|crate)::")) @erase)
((scoped_type_identifier) @distant_solution
  (#match? @distant_solution "^(super|crate)::(.*::)?Solution$"))

([(identifier) (string_content)] @input (#any-of? @input "stdin" "/dev/stdin"))
((macro_invocation macro: (_) @input) (#any-of? @input "input" "proconio::input"))
([(array_expression) (token_tree)] @example
  (#match? @example "^\\[\\s*\\d+\\s*,"))
((macro_invocation macro: (_) @callee (token_tree) @example)
  (#match? @callee "^print")
  (#match? @example "\"[A-Za-z]{2,}[ :]"))

(call_expression
  function: [(identifier) @name (scoped_identifier name: (_) @name)]) @call

(return_expression (_) @result)
(function_item
  body: (block [(_expression) (expression_statement (if_expression))] @result .))
(let_declaration pattern: (identifier) @name value: (_) @assigned)
(assignment_expression left: (identifier) @name right: (_) @assigned)
(if_expression condition: (_) @test) @branching
(if_expression
  condition: (_) @test
  consequence: (_) @then
  alternative: (else_clause (_) @else)) @choice

(parenthesized_expression (_) @inner) @wrapper
(unary_expression "!" (_) @inner) @wrapper
(return_expression (_) @inner) @wrapper
(block (_expression) @inner .) @wrapper

(binary_expression
  left: (_) @left operator: ["&&" "||"] right: (_) @right) @junction
(binary_expression
  left: (_) @left
  operator: ["<" "<=" ">" ">=" "==" "!="] @operator
  right: (_) @right) @comparison
(boolean_literal) @boolean
