; What the judge looks for in JavaScript.
; source/mod.rs and decision.rs explain the names.

(function_declaration name: (_) @name parameters: (_) @parameters) @function
(method_definition name: (_) @name parameters: (_) @parameters) @function
(function_expression name: (_) @name parameters: (_) @parameters) @function
(variable_declarator
  name: (identifier) @name
  value: [
    (function_expression parameters: (_) @parameters)
    (arrow_function parameters: (_) @parameters)
    (arrow_function parameter: (_) @parameters)
  ] @function)
(assignment_expression
  left: [(identifier) @name (member_expression property: (_) @name)]
  right: [
    (function_expression parameters: (_) @parameters)
    (arrow_function parameters: (_) @parameters)
    (arrow_function parameter: (_) @parameters)
  ] @function)
(pair
  key: (_) @name
  value: [
    (function_expression parameters: (_) @parameters)
    (arrow_function parameters: (_) @parameters)
    (arrow_function parameter: (_) @parameters)
  ] @function)
[(function_expression) (arrow_function)] @lambda

(formal_parameters [(identifier) (array_pattern)] @parameter) @parameters
(arrow_function parameter: (_) @parameter @parameters)

(class_declaration name: (_) @name) @owner

(program [(import_statement) (export_statement)] @module)
; A call at the top level, such as a file's test of its own function.
((program (expression_statement (call_expression function: (_) @callee)) @top_level_call)
  (#not-eq? @callee "require"))

([(function_declaration name: (_) @main) (variable_declarator name: (_) @main)]
  (#eq? @main "main"))

([(identifier) (property_identifier) (string_fragment)] @input
  (#any-of? @input "stdin" "/dev/stdin" "readFile" "readFileSync" "readSync"
    "createInterface"))
(array . (number) . (number)) @example
((call_expression function: (_) @callee arguments: (_) @example)
  (#eq? @callee "console.log")
  (#match? @example "\"[A-Za-z]{2,}[ :]"))

(call_expression
  function: [(identifier) @name (member_expression property: (_) @name)]) @call

((call_expression
  function: (member_expression property: (_) @method)
  arguments: (arguments . [(array) (new_expression) (call_expression)] @line))
  @shared_lines
  (#eq? @method "fill")
  (#match? @line "^(\\[|(new )?Array)")
  (#not-match? @line "^\\[\\]$"))

(return_statement (_) @result)
(arrow_function body: (expression) @result)
(variable_declarator name: (identifier) @name value: (_) @assigned)
(assignment_expression left: (identifier) @name right: (_) @assigned)
(if_statement condition: (_) @test) @branching
(ternary_expression
  condition: (_) @test consequence: (_) @then alternative: (_) @else) @choice

(parenthesized_expression (_) @inner) @wrapper
(unary_expression operator: "!" argument: (_) @inner) @wrapper
((call_expression function: (_) @cast arguments: (arguments (_) @inner)) @wrapper
  (#eq? @cast "Boolean"))

(binary_expression
  left: (_) @left operator: ["&&" "||"] right: (_) @right) @junction
(binary_expression
  left: (_) @left
  operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator
  right: (_) @right) @comparison
[(true) (false)] @boolean
