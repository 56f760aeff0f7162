; What the judge looks for in Python.
; source/mod.rs and decision.rs explain the names.

(function_definition name: (_) @name parameters: (_) @parameters) @function
(assignment
  left: (identifier) @name
  right: (lambda parameters: (_) @parameters) @function)
(lambda) @lambda

(parameters [(identifier) (typed_parameter)] @parameter) @parameters
(lambda_parameters (identifier) @parameter) @parameters
([(parameters . (_) @implied) (lambda_parameters . (_) @implied)]
  (#match? @implied "^(self|cls)\\b"))

((function_definition return_type: (_) @type) @not_boolean
  (#not-eq? @type "bool"))

(class_definition name: (_) @name) @owner

((function_definition name: (_) @main) (#eq? @main "main"))
((if_statement condition: (comparison_operator (identifier) @main))
  (#eq? @main "__name__"))

((identifier) @input (#any-of? @input "stdin" "__stdin__" "fileinput"))
([(call function: (identifier) @input) (assignment right: (identifier) @input)]
  (#any-of? @input "input" "raw_input"))
((string_content) @input (#eq? @input "/dev/stdin"))
((call function: (_) @input arguments: (argument_list . (integer)))
  (#any-of? @input "open" "io.open" "io.FileIO" "os.fdopen" "os.read"))
(list . (integer) . (integer)) @example
((call function: (_) @callee arguments: (_) @example)
  (#eq? @callee "print")
  (#match? @example "\"[A-Za-z]{2,}[ :]"))

; LeetCode's template for Python 2 derives its class from `object`.
((class_definition name: (_) @name superclasses: (argument_list (_) @old_template))
  (#eq? @name "Solution")
  (#eq? @old_template "object"))
; Any of these may be a relic of Python 2, but a call of `print` is none.
((identifier) @word (#not-eq? @word "print"))
(print_statement "print" @word)
"<>" @word
(binary_operator operator: "/" @division)
(augmented_assignment operator: "/=" @division)

(call function: [(identifier) @name (attribute attribute: (_) @name)]) @call

(binary_operator
  left: (list . (binary_operator left: (list) operator: "*") .)
  operator: "*") @shared_lines

(return_statement (_) @result)
(lambda body: (_) @result)
(assignment left: (identifier) @name right: (_) @assigned)
(if_statement condition: (_) @test) @branching
(elif_clause condition: (_) @test) @branching
(conditional_expression . (_) @then . (_) @test . (_) @else .) @choice

(parenthesized_expression (_) @inner) @wrapper
(not_operator argument: (_) @inner) @wrapper
((call function: (_) @cast arguments: (argument_list (_) @inner)) @wrapper
  (#eq? @cast "bool"))

(boolean_operator left: (_) @left right: (_) @right) @junction
(comparison_operator
  . (_) @left
  . ["<" "<=" ">" ">=" "==" "!="] @operator
  . (_) @right .) @comparison
[(true) (false)] @boolean
