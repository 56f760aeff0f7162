; What the judge looks for in C++.
; source/mod.rs and decision.rs explain the names.

(function_definition
  declarator: (function_declarator
    declarator: [
      (identifier) @name
      (field_identifier) @name
      (qualified_identifier scope: (_) @scope name: (identifier) @name)
    ]
    parameters: (_) @parameters)) @function
(lambda_expression) @lambda

(parameter_list (parameter_declaration) @parameter) @parameters
; An array's length comes with the array.
(parameter_list
  .
  (parameter_declaration declarator: [(pointer_declarator) (array_declarator)])
  .
  (parameter_declaration) @implied)

((function_definition type: (_) @type) @not_boolean
  (#not-any-of? @type "bool" "auto"))

(class_specifier name: (_) @name body: (_)) @owner @class
(struct_specifier name: (_) @name body: (_)) @owner
(namespace_definition name: (_) @name) @owner @namespace
(access_specifier) @access

((function_declarator declarator: (identifier) @main) (#eq? @main "main"))

((identifier) @input
  (#any-of? @input "stdin" "scanf" "scanf_s" "getchar" "getchar_unlocked" "fread"
    "fgets" "mmap" "STDIN_FILENO"))
; `cin.tie(0)` reads nothing.
([(binary_expression left: (_) @input operator: ">>")
  (argument_list (_) @input)
  (init_declarator value: (_) @input)]
  (#any-of? @input "cin" "std::cin"))
((field_expression argument: (_) @input field: (_) @method)
  (#any-of? @input "cin" "std::cin")
  (#any-of? @method "get" "getline" "read" "rdbuf"))
; A macro's body is not parsed.
((preproc_arg) @input (#match? @input "\\b(cin\\s*(>>|$)|scanf|getchar|stdin)"))
((string_content) @input (#eq? @input "/dev/stdin"))
(initializer_list . (number_literal) . (number_literal)) @example
((binary_expression operator: "<<" right: (string_literal) @example)
  (#match? @example "\"[A-Za-z]{2,}[ :]"))

(call_expression
  function: [(identifier) @name (field_expression field: (_) @name)]) @call

(return_statement (_) @result)
(init_declarator declarator: (identifier) @name value: (_) @assigned)
(assignment_expression left: (identifier) @name right: (_) @assigned)
(if_statement condition: (condition_clause value: (_) @test)) @branching
(conditional_expression
  condition: (_) @test consequence: (_) @then alternative: (_) @else) @choice

(parenthesized_expression (_) @inner) @wrapper
(unary_expression operator: ["!" "not"] argument: (_) @inner) @wrapper
((cast_expression type: (_) @type value: (_) @inner) @wrapper
  (#eq? @type "bool"))

(binary_expression
  left: (_) @left operator: ["&&" "||" "and" "or"] right: (_) @right) @junction
(binary_expression
  left: (_) @left
  operator: ["<" "<=" ">" ">=" "==" "!="] @operator
  right: (_) @right) @comparison
[(true) (false)] @boolean

; A lambda with a name and a return type, which may call itself.
(declaration
  type: (placeholder_type_specifier) @auto
  declarator: (init_declarator
    declarator: (identifier) @name
    value: (lambda_expression
      declarator: (abstract_function_declarator
        parameters: (_) @takes
        (trailing_return_type (_) @gives))
      body: (compound_statement "{" @brace))))
